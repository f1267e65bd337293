/** One expression or gesture, by the names that games give it and the signs that call for it. */
export interface Family {
  /** Any of these is also a sign in a stage direction. */
  names: string;
  /** Words and phrases that show it when they are spoken. */
  spoken: string;
}

export const expressionFamilies: readonly Family[] = [
  {
    names: "glad,happy,joy,joyful,pleased,cheerful,smile,grin,laugh,chuckle,beam,😀,😄,😊,🙂,😂",
    spoken: "glad,happy,delighted,pleasure,wonderful,splendid,excellent,thank you,thanks,well done,ha,haha",
  },
  {
    names: "angry,anger,mad,furious,annoyed,frown,scowl,glare,growl,snarl,😠,😡",
    spoken: "angry,furious,how dare,get out,begone,damn,curse you,fool,liar",
  },
  {
    names: "sad,sorrow,gloomy,unhappy,sigh,weep,sob,😢,😞,😔",
    spoken: "sad,sadly,sorry,alas,unfortunately,grieve,pity,i'm afraid",
  },
  {
    names: "afraid,fear,fearful,scared,worried,anxious,nervous,tremble,shudder,😨,😱",
    spoken: "scared,frightened,terrified,worried,beware,afraid of",
  },
  {
    names: "surprised,surprise,shocked,amazed,astonished,gasp,😮,😲",
    spoken: "wow,whoa,incredible,unbelievable,by the gods,good heavens",
  },
  { names: "calm,neutral,idle,relaxed", spoken: "" },
  { names: "tired,weary,sleepy,yawn", spoken: "tired,weary,exhausted" },
  { names: "disgusted,disgust,sneer,grimace,🤢", spoken: "disgusting,vile,revolting,ugh" },
  { names: "thoughtful,thinking,think,puzzled,ponder,🤔", spoken: "hmm,i wonder,let me think,let me see" },
];

export const gestureFamilies: readonly Family[] = [
  { names: "wave,greet,👋", spoken: "hello,greetings,welcome to,good morning,good evening,farewell,goodbye" },
  { names: "shrug,🤷", spoken: "don't know,do not know,no idea,not sure,who knows" },
  { names: "shake head,head shake,shake,refuse", spoken: "^no,^nay,^never,i refuse,afraid not" },
  { names: "nod,agree,👍", spoken: "^yes,^aye,^sure,of course,certainly,indeed,agreed" },
  { names: "bow,curtsy", spoken: "at your service,my lord,my lady,your majesty" },
  { names: "point", spoken: "over there,that way,yonder" },
  { names: "laugh,chuckle,😂", spoken: "ha,haha" },
];

/** Ends the text before a word that it denies, as in "I am not very happy". */
export const denial: RegExp = /(?:\b(?:not|never|no|hardly)|n't) (?:\p{L}+ ){0,2}$/iu;
