// What a search knows of English. Text in another language is matched by its words and their starts.

const list = (text: string) => text.trim().split(/\s+/);

export const stopWords: ReadonlySet<string> = new Set(
  list(`
  a about after again all also am an and any anything are as at be because been before being both but by can could
  did do does doing done during each else ever for from get gets getting got had has have having he her here hers herself
  him himself his how i if in into is it its itself just let likely many me more most much must my myself no nor
  not now of off oh ok okay on once only onto or other our ours out over own please quite really same shall she should
  so some something still such than that the their theirs them then there these they thing things this those through to too
  until up upon us very was we well were what when where whether which while who whom whose why will with would yeah yes yet
  you your yours yourself aye hello hey hi thank thanks bye goodbye kind type sort
  know mention mentioned recall remember remind said say tell told`),
);

/** Words that are seldom what a question is about. */
export const lightWords: readonly string[] = list(`
  make take go come put give keep use want need think see look call find try old new big little long good way time back bet forget forgot forgotten`);

/** Forms that a stemmer cannot bring together, each after its plain one. */
export const irregular: ReadonlyMap<string, string> = new Map(
  list(`
  become:became begin:began,begun bite:bitten break:broke,broken bring:brought build:built burn:burnt buy:bought
  catch:caught child:children,kid,kids choose:chose,chosen come:came colour:color,colors die:died,dead,death,dying dig:dug
  draw:drew,drawn drink:drank,drunk drive:drove,driven eat:ate,eaten fall:fell,fallen father:dad,papa favourite:favorite,fave,fav
  feed:fed feel:felt fight:fought find:found flee:fled fly:flew,flown foot:feet freeze:froze,frozen give:gave,given
  go:went,gone,goes,going grandfather:grandpa,granddad,grandad grandmother:grandma,granny,gran grow:grew,grown hang:hung
  hear:heard hide:hid,hidden hold:held keep:kept knife:knives lead:led learn:learnt leave:left lend:lent lose:lost,loss
  make:made man:men meet:met mother:mom,mum,mama mouse:mice pay:paid person:people photo:pic,pics,picture,pictures
  ride:rode,ridden run:ran see:saw,seen seek:sought sell:sold send:sent shoot:shot sing:sang,sung sink:sank,sunk sit:sat
  slay:slew,slain sleep:slept speak:spoke,spoken spend:spent stand:stood steal:stole,stolen swear:swore,sworn swim:swam,swum
  take:took,taken teach:taught thief:thieves think:thought throw:threw,thrown tooth:teeth wear:wore,worn wife:wives win:won
  wolf:wolves woman:women write:wrote,written
  1:first 2:two,second 3:three,third 4:four 5:five 6:six 7:seven 8:eight 9:nine 10:ten 11:eleven 12:twelve`).flatMap(
    (group) => {
      const [plain = "", ...forms] = group.split(/[:,]/);
      return forms.map((form) => [form, plain] as const);
    },
  ),
);

/** Words that a question may use for each other. */
export const synonyms: readonly string[][] = list(`
  name,call,title job,work,career,profession,occupation,trade live,home,house,apartment,move,reside
  buy,purchase,acquire like,love,enjoy,favourite,fond,fan,prefer,passion hate,dislike,loathe,detest
  fear,afraid,scare,terrify,frighten,dread promise,vow,swear,oath,pledge owe,debt,borrow,loan,lend
  start,begin,launch,open,join finish,complete,end travel,trip,visit,journey,vacation,holiday,tour
  marry,wedding,husband,wife,spouse,partner,engage die,kill,slay,funeral,pass hide,bury,stash,conceal
  injury,hurt,wound,accident,sprain,scar sick,ill,health,disease,doctor,hospital gift,present,give,receive
  movie,film book,novel,read song,music,tune,album friend,buddy,pal,companion,mate fix,repair,mend,restore
  win,award,prize,trophy,medal,champion competition,contest,tournament,match,race learn,study,class,course,lesson,workshop
  school,college,university,degree plan,goal,dream,hope,aim advice,suggest,recommend,tip help,support,volunteer
  relax,stress,calm,unwind,peace inspire,motivate,encourage problem,trouble,challenge,setback,struggle,issue
  make,create,build,craft shop,store,business money,gold,coin,pay,cost,price celebrate,party,birthday,anniversary
  born,birthday childhood,child,young,grow steal,thief,rob allergy,allergic cook,bake,recipe,dish,meal
  exercise,workout,gym,fitness,train adopt,rescue,shelter
  quest,errand,mission,task inventory,bag,backpack,carry,belongings flee,escape,retreat fight,battle,combat,attack
  spawn,summon,conjure remove,delete,destroy,banish,clear abandon,quit,cancel,scrap heal,cure,revive,resurrect rest,sleep,camp,bed
  enemy,foe,monster,creature increase,raise,boost decrease,lower,reduce show,list,display,reveal stop,halt,pause
  teleport,warp,travel change,switch,set close,shut,seal reset,restart,undo merchant,vendor,trader,shop`).map(
  (group) => group.split(","),
);

/** A question names the kind, and its answer names the thing. */
export const kinds: readonly string[][] = list(`
  pet:dog,puppy,pup,cat,kitten,hound,bird,parrot,turtle,snake,rabbit,hamster,fish
  animal:dog,cat,horse,bird,wolf,bear,goat,sheep,cow,pig,mule,pet dog:puppy,pup,hound cat:kitten
  horse:mare,stallion,pony,steed,mount child:son,daughter,baby,boy,girl parent:mother,father sibling:brother,sister
  family:mother,father,parent,brother,sister,son,daughter,child,wife,husband,aunt,uncle,cousin,niece,nephew,grandmother,grandfather
  relative:brother,sister,aunt,uncle,cousin,niece,nephew,grandmother,grandfather
  instrument:guitar,piano,violin,drum,flute,lute,harp,fiddle,cello,clarinet,trumpet
  sport:football,soccer,basketball,tennis,baseball,golf,swim,surf,ski,box,climb,run
  hobby:paint,read,garden,cook,hike,knit,fish,dance,collect,photography,write
  activity:hike,camp,swim,paint,run,yoga,picnic,walk,dance,fish,bike outdoor:hike,camp,park,beach,trail,lake,mountain
  art:paint,draw,sketch,pottery,sculpture music:band,concert,sing,guitar,piano
  event:festival,concert,conference,fair,parade,party,show,fundraiser
  food:bread,soup,stew,pie,cake,cheese,salad,pizza,pasta,meat,chicken,fruit,eat dessert:cake,pie,cookie,tart,chocolate
  drink:ale,beer,wine,mead,cider,tea,coffee vehicle:car,truck,van,bike,motorcycle,cart,wagon,boat,ship
  weapon:sword,axe,bow,dagger,spear,mace,hammer,blade,knife armour:armor,helmet,shield,mail,gauntlet
  jewellery:ring,necklace,amulet,locket,bracelet,pendant monster:dragon,troll,goblin,ogre,beast
  colour:red,blue,green,yellow,purple,black,white,orange,pink,brown,grey place:town,city,village,park,beach,lake,mountain`).map(
  (group) => group.split(/[:,]/),
);

/** What a sentence is about without saying the word. */
export const implied: readonly [sign: RegExp, word: string][] = [
  [/\b(?:I am|I['’]m|[Cc]all me|I go by) \p{Lu}\p{Ll}|\b[Ww]ho (?:am I|I am)\b/u, "name"],
  [/\b(?:I am|I['’]m|am I|(?:come|came|hail)s?) from\b|\bgrew up\b|\bhometown\b/i, "hometown"],
  [/\b(?:years|winters|summers) old\b|\bhow old\b/i, "age"],
  [
    /\bfor a living\b|\bby trade\b|\bused to be an?\b|\bI(?: am|['’]m) an? \w+(?:er|or|ist|ian|man)\b/i,
    "job",
  ],
];
