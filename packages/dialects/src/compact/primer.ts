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

/**
 * A second scene, for a character whose tools take values that no list holds. It teaches several
 * values in a call, one tool called twice, an option left out, a value that is missing, and a line
 * that sounds like a tool's business and is not.
 */
export const openPrimer = `Character: You are a quartermaster.
Actions:
plan_march(start: string, goal: string, soldiers: integer, pace?: "slow" | "forced", scouts?: boolean) - Plan a march between two places.
work_out_loan(gold: number, rate: number /* Yearly, as a decimal. */, years: integer) - Work out what a loan will cost.
find_record(name: string /* The soldier's name. */, year?: integer, topics?: list of string) - Look up a soldier's record.

Player: Plan a march from Elm Ford to Highcastle for 120 men.
Kind: request
Action: plan_march(start="Elm Ford", goal="Highcastle", soldiers=120)
Player: Who won the archery contest of 1204?
Kind: question
Action: none
Player: What would 500 gold cost at 4% over 3 years? And 800 gold at 6% over 2 years?
Kind: question
Action: work_out_loan(gold=500, rate=0.04, years=3), work_out_loan(gold=800, rate=0.06, years=2)
Player: Find me a good tailor in Highcastle.
Kind: request
Action: none
Player: Get the 1210 records of Ada Finch, Tom Reed and Garrick.
Kind: request
Action: find_record(name="Ada Finch", year=1210), find_record(name="Tom Reed", year=1210), find_record(name="Garrick", year=1210)
Player: Why do lenders charge interest?
Kind: question
Action: none
Player: March from the coast to Stonebridge, and send scouts ahead.
Kind: request
Action: plan_march(start="coast", goal="Stonebridge", soldiers=?, scouts=true)
Player: Work out the height of a tower with 90 steps.
Kind: request
Action: none

`;
