@abstract class_name AbstractTerminal
extends Overlay
## What [TerminalHost] knows of the terminal, so that its scripts compile only when it opens.

## A cartridge's best score has been beaten.
signal record_set
