extends VBoxContainer
## Brynn sells from a real inventory.
## It needs the folder from "coreai pack" at res://coreai-sidecar.

var _gold := 120
var _prices := {"iron sword": 50, "steel axe": 80, "oak shield": 30}
var _sidecar := CoreAISidecar.new()
var _client := CoreAIClient.new()
var _turn: CoreAIRequest

@onready var _purse: Label = $Purse
@onready var _speech: Label = $Speech
@onready var _line: LineEdit = $Line


func _ready() -> void:
	add_child(_sidecar)
	add_child(_client)
	var error: Dictionary = await _sidecar.start("res://coreai-sidecar")
	if error.is_empty():
		error = await _client.open(_sidecar.url, _sidecar.token)
	if error.is_empty():
		_client.define("brynn", _brynn())
		var loading := _client.request("prepare")
		await loading.wait()
		error = loading.error
	_speech.text = error.get("message", "")
	if error.is_empty():
		_line.text_submitted.connect(_say)


func _process(_delta: float) -> void:
	_purse.text = "Gold: %d" % _gold


func _brynn() -> Dictionary:
	var inventory := {
		"name": "get_inventory",
		"description": "List the items in stock and their prices in gold.",
		"effect": "read",
		"run": _inventory,
	}
	var sell := {
		"name": "sell_item",
		"description": "Sell an item from the shop to the player.",
		"input":
		{"type": "object", "properties": {"item": {"type": "string"}}, "required": ["item"]},
		"choices": {"item": _in_stock},
		"run": _sell,
	}
	return {
		"instructions": "You are Brynn, the gruff blacksmith of Emberfall.",
		"maxSentences": 2,
		"tools": [inventory, sell],
	}


func _say(text: String) -> void:
	if _turn != null:
		_turn.stop()
	_line.clear()
	var turn := _client.say("brynn", text)
	_turn = turn
	turn.spoke.connect(_speech.set_text)
	if not await turn.wait() and turn == _turn:
		_speech.text = turn.error["message"]


func _in_stock() -> Array:
	return _prices.keys()


func _inventory(_asked: Dictionary) -> Dictionary:
	return _prices


func _sell(asked: Dictionary) -> Variant:
	var item: String = asked["input"]["item"]
	var price: int = _prices[item]
	if price > _gold:
		return CoreAIClient.Failure.new("It costs %d gold, and the player has %d." % [price, _gold])
	_prices.erase(item)
	_gold -= price
	return "Sold for %d gold." % price
