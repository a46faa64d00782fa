# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name OccasionCode
extends Object
## What sets a moment off. Apart from [code]hour[/code] and [code]follow[/code], an occasion brings one of its moments.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

const FOUNDED: String = "founded"
const GREW_UP: String = "grew_up"
const BEFRIENDED: String = "befriended"
const PAIRED: String = "paired"
const RECOVERED: String = "recovered"
const LOST_FRIEND: String = "lost_friend"
const LOST_RIVAL: String = "lost_rival"
## Any hour, by the moment's own chance.
const HOUR: String = "hour"
## Only another moment's [code]then[/code], or a wish.
const FOLLOW: String = "follow"
## They were let in.
const ARRIVED: String = "arrived"
## The other person is their mother.
const BORN: String = "born"
## The other person is the child.
const HAD_CHILD: String = "had_child"
## They reached the next level of experience.
const LEVELLED: String = "levelled"
## An incident that they fought has hurt them.
const FOUGHT: String = "fought"
## They left on an expedition.
const SET_OUT: String = "set_out"
## The other person has died.
const LOST_PARTNER: String = "lost_partner"
## Their parent or their child has died.
const LOST_KIN: String = "lost_kin"
## A partner, relative or friend has left for good.
const MISSED: String = "missed"
## It is the funeral of somebody who was close to them.
const FUNERAL: String = "funeral"
## Their misery has lasted long enough for a warning.
const STRAINED: String = "strained"
## Their misery has reached the breaking point.
const BREAK: String = "break"
## They have been content for a long time.
const HIGH: String = "high"
## A demand's deadline has been missed. It comes to everyone.
const PROTEST: String = "protest"
const ALL: Array[String] = [
	FOUNDED,
	GREW_UP,
	BEFRIENDED,
	PAIRED,
	RECOVERED,
	LOST_FRIEND,
	LOST_RIVAL,
	HOUR,
	FOLLOW,
	ARRIVED,
	BORN,
	HAD_CHILD,
	LEVELLED,
	FOUGHT,
	SET_OUT,
	LOST_PARTNER,
	LOST_KIN,
	MISSED,
	FUNERAL,
	STRAINED,
	BREAK,
	HIGH,
	PROTEST,
]
