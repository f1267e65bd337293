class_name CoreAIClient
extends Node
## A connection to a sidecar or a server. Add it to the tree, and call [method open].

## Nobody waits for this call any more.
signal call_aborted(id: String)

const Link := preload("link.gd")
const REMEMBERED_CALLS := 1024

## Takes a call and gives a bool, and may await. Without it, dangerous calls are all refused.
var approve := Callable()
## Gives the game's time in milliseconds.
var clock := Callable()
var _link: Link
var _definitions := {}
var _seen := {}


## What a tool returns to say why it could not be done.
class Failure:
	extends RefCounted
	var message: String

	func _init(why: String) -> void:
		message = why


func _exit_tree() -> void:
	close()


## Await it. Gives the error, which is empty once it is in. After that it reconnects by itself.
func open(url: String, token: String, world := "") -> Dictionary:
	close()
	if _link != null:
		_link.queue_free()
	var hello := {"type": "hello", "protocol": 1, "token": token}
	_link = Link.new(url, hello.merged({"world": world} if world else {}))
	_link.order_arrived.connect(_take)
	_link.session_replaced.connect(_declare_all)
	add_child(_link)
	await _link.greeted
	return _link.closed


func close() -> void:
	if _link != null:
		_link.close({"code": "cancelled", "message": "The connection was closed."})


## Any request of the protocol, such as "prepare", "save", "load" or "watch".
func request(type: String, fields := {}) -> CoreAIRequest:
	return _link.request(type, fields)


## Declares or replaces an agent, with the fields of the protocol's "define". "state" is a Callable
## that takes the player. A tool also has "run", which takes the call and may await, and perhaps
## "when", and "choices" with a Callable for each field.
func define(agent: String, definition: Dictionary) -> CoreAIRequest:
	var made := _declare(agent, definition)
	_keep(agent, definition, made)
	return made


## Says a line. [param options] are other fields of the protocol's "say", such as "player".
func say(agent: String, text: String, options := {}) -> CoreAIRequest:
	var turn := Crypto.new().generate_random_bytes(16).hex_encode()
	var line := options.merged({"agent": agent, "text": text, "turn": turn})
	if not _link.welcome.has("player"):
		line.merge(_situation(agent, options.get("player", "player")))
	return request("say", line)


## Sends an agent's state and choices now, for the lines that players send themselves.
## With no player, the state is everyone's.
func update(agent: String, player := "") -> CoreAIRequest:
	var fields := _situation(agent, "player" if player.is_empty() else player)
	fields["agent"] = agent
	if not player.is_empty():
		fields["player"] = player
	return request("update", fields)


func _keep(agent: String, definition: Dictionary, made: CoreAIRequest) -> void:
	var before: Variant = _definitions.get(agent)
	_definitions[agent] = definition
	if await made.wait():
		return
	if before == null:
		_definitions.erase(agent)
	else:
		_definitions[agent] = before


func _declare_all() -> void:
	for agent: String in _definitions:
		_declare(agent, _definitions[agent])


func _declare(agent: String, definition: Dictionary) -> CoreAIRequest:
	var fields := definition.merged({"agent": agent}).merged(_offers(definition))
	fields.erase("state")
	if clock.is_valid():
		fields["time"] = clock.call()
	fields["tools"] = []
	for each: Dictionary in definition.get("tools", []):
		var declared := each.duplicate()
		for own: String in ["run", "when", "choices"]:
			declared.erase(own)
		fields["tools"].append(declared)
	return request("define", fields)


func _offers(definition: Dictionary) -> Dictionary:
	var choices := {}
	var unavailable := []
	for each: Dictionary in definition.get("tools", []):
		choices[each["name"]] = {}
		for field: String in each.get("choices", {}):
			choices[each["name"]][field] = each["choices"][field].call()
		if each.has("when") and not each["when"].call():
			unavailable.append(each["name"])
	return {"choices": choices, "unavailable": unavailable}


func _situation(agent: String, player: String) -> Dictionary:
	var definition: Dictionary = _definitions.get(agent, {})
	var situation: Dictionary = _offers(definition) if _definitions.has(agent) else {}
	if definition.has("state"):
		situation["state"] = definition["state"].call(player)
	if clock.is_valid():
		situation["time"] = clock.call()
	return situation


func _take(order: Dictionary) -> void:
	if order["type"] == "abort":
		call_aborted.emit(order["call"])
		return
	var asked: Dictionary = order["call"].merged({"agent": order.agent, "player": order.player})
	var key: String = order["type"] + asked["id"]
	if _seen.has(key):
		return
	_seen[key] = true
	if _seen.size() > REMEMBERED_CALLS:
		_seen.erase(_seen.keys()[0])
	if order["type"] == "run":
		await _run(asked)
		return
	var approved := false
	if approve.is_valid():
		approved = await approve.call(asked)
	request("verdict", {"call": asked["id"], "approved": approved})


func _run(asked: Dictionary) -> void:
	var result: Variant = Failure.new("The game has no such tool.")
	for each: Dictionary in _definitions.get(asked["agent"], {}).get("tools", []):
		if each["name"] == asked["name"]:
			result = await each["run"].call(asked)
	update(asked["agent"], asked["player"])
	if result is Failure:
		request("answer", {"call": asked["id"], "error": result.message})
	else:
		request("answer", {"call": asked["id"], "value": result})
