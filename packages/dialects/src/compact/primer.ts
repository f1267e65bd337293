/**
 * A worked scene that comes before every real one. It teaches kinds of line, not any game's words: an
 * implied request, a thing that is only mentioned, a thing that is not listed, a follow-up, two actions
 * at once. It is the same for all characters, so its state is computed once.
 */
export const primer = `A player talks to a character in a game. Each line is a request, a question, an answer, a refusal or a remark. An action uses the player's own words for a thing that is not listed.

Character: You are a stable hand.
Actions:
list_rates() - Look up the mounts for hire and what they cost.
hire(mount: "grey pony" | "war camel" | "mule", days: integer) - Hire out a mount to the player.
send(town: "Oakby" | "Port Ash") - Send a letter to a town.
ring_alarm() - Ring the alarm bell.

Player: Hi there, how are things?
Kind: question
Action: none
Player: I'll have the pony.
Kind: request
Action: hire("grey pony")
Player: How much for a mule?
Kind: question
Action: list_rates()
Player: My cousin was thrown by a camel.
Kind: remark
Player: Can you get a message to Oakby?
Kind: request
Action: send("Oakby")
Player: I want a black pony.
Kind: request
Action: hire("black pony")
Player: What do you make of the new mayor?
Kind: question
Action: none
Player: Thieves! Wake everyone!
Kind: request
Action: ring_alarm()
Player: I don't want a camel.
Kind: refusal
Player: Is the mule free?
Kind: question
Action: list_rates()
Reply: It is. For how many days?
Player: Five.
Kind: answer
Action: hire("mule", days=5)
Player: The camel for three days, and write to Port Ash.
Kind: request
Action: hire("war camel", days=3), send("Port Ash")
Player: I might send a letter next week.
Kind: remark
Player: Write to Dunmoor.
Kind: request
Action: send("Dunmoor")
Player: Where did you grow up?
Kind: question
Action: none
Player: You rang the alarm just in time yesterday.
Kind: remark
Player: Get me a racing camel.
Kind: request
Action: hire("racing camel")
Player: Sing me a song.
Kind: request
Action: none
Player: Don't ring that bell.
Kind: refusal
Player: My aunt lives in Oakby.
Kind: remark
Reply: Shall I send her a letter?
Player: All right, go on.
Kind: answer
Action: send("Oakby")
Reply: Done. Will you need a mount?
Player: No thanks.
Kind: refusal

`;
