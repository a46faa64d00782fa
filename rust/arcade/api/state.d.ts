// The API's files are joined into the body of one function, which takes these.

declare const host: Host;
declare const start: Start;
