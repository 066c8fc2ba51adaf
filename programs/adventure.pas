{ A cave adventure, in G-Pascal.

  The map, the objects and the puzzles are Nick Gammon's (1982, revised 2022).

  A word is known by its first three letters, packed into one integer just as
  the compiler packs a string of three: so "tak" below matches TAKE. }

const
  false = 0;  true = 1;
  newline = 10;                 { a line that was read ends in this }
  maxline = 120;
  maxwords = 2;                 { a verb and a noun }

  { the objects; the last three are the treasures }
  lamp = 1;  bun = 2;  rod = 3;  ring = 4;  statue = 5;  crown = 6;

  { where an object can be, other than in a room }
  carried = -1;  nowhere = 0;

  maxload = 3;
  plateau = 1;                  { the room that the treasures must reach }
  lastlit = 4;                  { daylight reaches no room beyond this }

var
  line : array [maxline] of char;
  next : integer;               { where in the line getword will look }
  words : integer;              { how many the line has }
  word, first, last : array [maxwords] of integer;    { counted from 1 }

  room, oldroom, turns, playing : integer;
  object : array [crown] of integer;

{ ------------------------------------------------------------- the parser }

{ Returns a character of the line, in lower case. }
function letter (i);
var c : char;
begin
  c := line [i];
  if (c >= 'A') and (c <= 'Z') then c := c + 32;
  if c = 9 then c := ' ';
  letter := c
end;

procedure skipspaces;
begin
  while letter (next) = ' ' do next := next + 1
end;

{ Packs the letters from i, up to three of them, with the first lowest. }
function pack (i, limit);
var packed, shift : integer;
begin
  packed := 0;
  shift := 0;
  while (i <= limit) and (shift < 24) do
  begin
    packed := packed or letter (i) shl shift;
    shift := shift + 8;
    i := i + 1
  end;
  pack := packed
end;

{ Takes the next word from the line as word n. It is 0 if there is none. }
procedure getword (n);
var packed, rest : integer;
begin
  skipspaces;
  first [n] := next;
  while (letter (next) <> ' ') and (line [next] <> newline) do next := next + 1;
  last [n] := next - 1;
  packed := pack (first [n], last [n]);
  if last [n] >= first [n] then words := n;

  { NORTHEAST must not be NORTH: what follows five letters decides }
  if (packed = "nor") or (packed = "sou") then
  begin
    rest := first [n] + 5;
    if rest < last [n] then
      if line [rest] = '-' then rest := rest + 1;
    if rest <= last [n] then
      if (letter (rest) = 'e') or (letter (rest) = 'w') then
        packed := pack (first [n], first [n]) or letter (rest) shl 8
  end;
  word [n] := packed
end;

{ Reads lines until one is a command. }
procedure getline;
var n : integer;
begin
  repeat
    write ("\n> ");
    read (line);
    line [maxline] := newline;  { in case it was cut short }
    next := 0;
    words := 0;
    for n := 1 to maxwords do getword (n);
    skipspaces;
    if line [next] <> newline then
    begin
      writeln ("I can follow only ", maxwords, " words at a time. Please try again.");
      words := 0
    end
  until words > 0
end;

{ Writes word n whole, as it was typed. }
procedure sayword (n);
var i : integer;
begin
  for i := first [n] to last [n] do write (chr (line [i]))
end;

{ ------------------------------------------------------------ the objects }

function carrying (thing);
begin
  carrying := object [thing] = carried
end;

function inroom (thing);
begin
  inroom := object [thing] = room
end;

function here (thing);
begin
  here := carrying (thing) or inroom (thing)
end;

function dark;
begin
  dark := (room > lastlit) and not here (lamp)
end;

{ Returns how many objects are in a place. }
function count (place);
var thing, n : integer;
begin
  n := 0;
  for thing := lamp to crown do n := n + (object [thing] = place);
  count := n
end;

procedure name (thing);
begin
  case thing of
    lamp:   write ("brass lamp");
    bun:    write ("currant bun");
    rod:    write ("black rod");
    ring:   write ("gold ring");
    statue: write ("jade statue");
    crown:  write ("jewelled crown")
  end
end;

{ Returns the object that the noun names, or 0. }
function noun;
begin
  case word [2] of
    "lam": noun := lamp;
    "bun": noun := bun;
    "rod": noun := rod;
    "rin": noun := ring;
    "sta": noun := statue;
    "cro": noun := crown
  end
end;

{ Returns the noun's object if it can be seen. If not, says why and returns 0. }
function target;
var thing : integer;
begin
  thing := noun;
  if thing <> 0 then
    if not here (thing) or dark and not carrying (thing) then thing := 0;
  if words < 2 then
    writeln ("You must say what.")
  else if thing = 0 then
  begin
    write ("I see no ");
    sayword (2);
    writeln (" here.")
  end;
  target := thing
end;

{ -------------------------------------------------------------- the rooms }

procedure outdoors;
begin
  case room of
    1: writeln ("You are on a windy plateau at the edge of a cliff. A flat stone lies ",
                "here like a table laid for three. A path leads south.");
    2: writeln ("You are on a rocky path among thorn bushes. It climbs north, and runs ",
                "east towards a shadow in the hill.");
    3: writeln ("You are at the entrance of a cave, which breathes cold air on your ",
                "ankles. You can go in to the east, or follow a path west.");
    4: writeln ("You are just inside the cave, where the daylight gives up. The way out ",
                "is west. A tunnel leads south.")
  end
end;

procedure uppercaves;
begin
  case room of
    5: writeln ("You stoop along a low tunnel, its roof polished by other people's ",
                "heads. It runs north and south.");
    6: writeln ("You are in a cavern too tall for the lamp. A staircase, cut for longer ",
                "legs than yours, winds down. A tunnel leads north.");
    7: writeln ("You are in an ice cave, and a hundred lamps look back at you. Passages ",
                "lead north, south, east and west. The stairs go up.");
    8: writeln ("You are in a small side chamber. Someone has scratched on the wall: ",
                "THE MIST HATES GOLD. The only way is east.");
    9: writeln ("You are in an alcove, where a conjuror's hat has rotted to its brim. ",
                "The ice glitters to the south.");
    10: writeln ("You are in an eerie chamber. Your footsteps go on for a moment after ",
                 "you stop. You would like to leave, and can, to the west.");
    11: writeln ("You are in a cave of pillars, grown a drip at a time. Aisles lead ",
                 "north, southeast and southwest.");
    12: writeln ("You are in a foul tunnel, choked with the leavings of something that ",
                 "eats bones. There is better air to the northeast.");
    13: writeln ("This seems to be a dead end. On the smooth wall is painted a hand, ",
                 "waving a stick. The way back is northwest.")
  end
end;

procedure lowercaves;
begin
  case room of
    14: writeln ("You are in a secret room, where the dust has never been trodden. The ",
                 "painted hand is here too. A passage leads northeast.");
    15: writeln ("You are in an octagonal room, built by someone who loved corners more ",
                 "than doors. There are two: north and southwest.");
    16: writeln ("You are in a misty cavern. The mist leans towards you, as if to see ",
                 "what you have brought. There are arches north and south.");
    17: writeln ("You are in a tiny room, most of which is a hole. Iron rungs lead down. ",
                 "An arch opens to the south.");
    18: writeln ("You are in a room that reeks of chlorine. Over a door to the north is ",
                 "carved a figure, holding a smaller one. Rungs lead up.");
    19: writeln ("You are in a steamy chamber, where water mutters under the floor. The ",
                 "carved door is south, and a gap leads west.");
    20: writeln ("You are in a room of stone slabs, each about your length. You do not ",
                 "read the names. Ways lead east and west.");
    21: writeln ("You are in the throne room. The king has sat here so long that he is ",
                 "mostly cobweb. His subjects lie to the east.")
  end
end;

procedure describeroom;
var thing : integer;
begin
  if dark then
    writeln ("It is too dark to see. You need a lamp.")
  else
  begin
    outdoors;
    uppercaves;
    lowercaves;
    for thing := lamp to crown do
      if inroom (thing) then
      begin
        write ("There is a ");
        name (thing);
        writeln (" here.")
      end
  end;
  oldroom := room
end;

{ ------------------------------------------------------------ moving about }

procedure noway;
begin
  writeln ("You can't go that way.")
end;

{ The door between rooms 18 and 19. }
procedure carveddoor (beyond);
begin
  if carrying (statue) then
  begin
    writeln ("The carving nods to your statue, and the door swings open.");
    room := beyond
  end
  else
    writeln ("The door will not move. The carving stares at your hands.")
end;

procedure north;
begin
  case room of
    2:  room := 1;
    5:  room := 4;
    6:  room := 5;
    7:  room := 9;
    11: room := 7;
    15: room := 16;
    16: if carrying (ring) then
          writeln ("The ring grows cold, and the mist sets as hard as a wall.")
        else
          room := 17;
    18: carveddoor (19)
  else noway
  end
end;

procedure south;
begin
  case room of
    1:  room := 2;
    4:  room := 5;
    5:  room := 6;
    7:  room := 11;
    9:  room := 7;
    16: room := 15;
    17: room := 16;
    19: carveddoor (18)
  else noway
  end
end;

procedure east;
begin
  case room of
    2:  room := 3;
    3:  room := 4;
    7:  room := 10;
    8:  room := 7;
    20: room := 19;
    21: room := 20
  else noway
  end
end;

procedure west;
begin
  case room of
    3:  room := 2;
    4:  room := 3;
    7:  room := 8;
    10: room := 7;
    19: room := 20;
    20: room := 21
  else noway
  end
end;

procedure northeast;
begin
  case room of
    12: room := 11;
    14: room := 15
  else noway
  end
end;

procedure northwest;
begin
  case room of
    13: room := 11
  else noway
  end
end;

procedure southeast;
begin
  case room of
    11: room := 13
  else noway
  end
end;

procedure southwest;
begin
  case room of
    11: room := 12;
    15: room := 14
  else noway
  end
end;

procedure up;
begin
  case room of
    7:  room := 6;
    18: room := 17
  else noway
  end
end;

procedure down;
begin
  case room of
    6:  room := 7;
    17: room := 18
  else noway
  end
end;

procedure inward;
begin
  case room of
    3: room := 4
  else noway
  end
end;

procedure outward;
begin
  case room of
    4: room := 3
  else noway
  end
end;

{ Goes the way that a word names, and returns false if it names none. }
function moved (way);
begin
  moved := true;
  case way of
    "n", "nor": north;
    "s", "sou": south;
    "e", "eas": east;
    "w", "wes": west;
    "ne":       northeast;
    "nw":       northwest;
    "se":       southeast;
    "sw":       southwest;
    "u", "up":  up;
    "d", "dow": down;
    "in":       inward;
    "out":      outward
  else moved := false
  end
end;

{ -------------------------------------------------------------- the verbs }

procedure report (thing);
begin
  write (" the ");
  name (thing);
  writeln (".")
end;

procedure takeone (thing);
begin
  if carrying (thing) then
    write ("You already have")
  else if count (carried) >= maxload then
    write ("Your hands are full. You can't carry")
  else
  begin
    object [thing] := carried;
    write ("You take")
  end;
  report (thing)
end;

procedure dropone (thing);
begin
  if carrying (thing) then
  begin
    object [thing] := room;
    write ("You put down")
  end
  else
    write ("You are not carrying");
  report (thing)
end;

procedure take;
var thing : integer;
begin
  if word [2] <> "all" then
  begin
    thing := target;
    if thing <> 0 then takeone (thing)
  end
  else if dark or (count (room) = 0) then
    writeln ("I see nothing to take.")
  else
    for thing := lamp to crown do
      if inroom (thing) then takeone (thing)
end;

procedure inventory;
var thing : integer;
begin
  if count (carried) = 0 then writeln ("You are carrying nothing.");
  for thing := lamp to crown do
    if carrying (thing) then
    begin
      write ("You are carrying");
      report (thing)
    end
end;

procedure drop;
var thing : integer;
begin
  if word [2] <> "all" then
  begin
    thing := target;
    if thing <> 0 then dropone (thing)
  end
  else if count (carried) = 0 then
    inventory
  else
    for thing := lamp to crown do
      if carrying (thing) then dropone (thing)
end;

procedure wave;
var thing : integer;
begin
  thing := target;
  if thing <> 0 then
    if not carrying (thing) then
      dropone (thing)           { which says that it is not carried }
    else if (thing = rod) and ((room = 13) or (room = 14)) then
    begin
      writeln ("The painted hand waves back, and the wall passes through you like a shiver.");
      room := 13 + 14 - room
    end
    else
      writeln ("Nothing happens, but you do it with style.")
end;

procedure eat;
begin
  case target of
    0: ;
    bun:
      begin
        object [bun] := nowhere;
        writeln ("It is stale, and not all of those were currants. You finish it anyway.")
      end
  else writeln ("Your teeth advise against it.")
  end
end;

procedure inspect;
begin
  case target of
    lamp:   writeln ("It is dented, and burns without ever needing oil.");
    bun:    writeln ("It was baked for someone who never came back for it.");
    rod:    writeln ("It has a white tip, and twitches as if it wants to be waved.");
    ring:   writeln ("It is heavy, plain and old. Vapours shrink from it.");
    statue: writeln ("It is a little doorkeeper, with a key on his belt.");
    crown:  writeln ("It has seven rubies, and a socket where the eighth was.")
  end
end;

{ Returns how many treasures are in a place. }
function treasures (place);
begin
  treasures := (object [ring] = place) + (object [statue] = place) + (object [crown] = place)
end;

procedure score;
begin
  writeln ("You have ", 100 * (treasures (carried) + treasures (plateau)),
           " points out of 300, after ", turns, " turns.")
end;

procedure help;
begin
  writeln ("Three treasures lie in the caves. Lay them all on the plateau.\n");
  writeln ("Give me a word or two. Go N, S, E, W, NE, NW, SE, SW, UP, DOWN, IN or OUT. ",
           "TAKE, DROP, WAVE, EAT or INSPECT a thing, or TAKE ALL. ",
           "I also know LOOK, INVENTORY, SCORE, HELP and QUIT.")
end;

procedure quit;
begin
  write ("Do you really want to quit? (y/n) ");
  read (line);
  line [maxline] := newline;
  next := 0;
  skipspaces;
  if letter (next) = 'y' then
  begin
    score;
    playing := false
  end
  else
    writeln ("Good. The caves can wait, but not for ever.")
end;

{ Obeys the command. One that is not understood costs no turn. }
procedure verb;
begin
  turns := turns + 1;
  case word [1] of
    "go", "wal":        if not moved (word [2]) then writeln ("You must say which way.");
    "tak", "get":       take;
    "dro":              drop;
    "wav":              wave;
    "eat":              eat;
    "ins", "exa", "x":  inspect;
    "l", "loo":         if words < 2 then describeroom else inspect;
    "i", "inv":         inventory;
    "sco":              score;
    "hel", "?":         help;
    "q", "qui":         quit
  else
    if not moved (word [1]) then
    begin
      turns := turns - 1;
      write ("I don't know how to ");
      sayword (1);
      writeln (". Try HELP.")
    end
  end
end;

{ --------------------------------------------------------------- the game }

procedure start;
begin
  object [lamp] := 1;
  object [bun] := 6;
  object [rod] := 9;
  object [ring] := 8;
  object [statue] := 12;
  object [crown] := 21;
  room := 3;
  oldroom := nowhere;
  turns := 0;
  playing := true;
  writeln ("THE HOLLOW HILL\nAn adventure designed by Nick Gammon\n");
  writeln ("They say a king went under this hill with three treasures, and that the ",
           "wind has howled for them ever since. Type HELP if you need it.\n")
end;

begin
  start;
  while playing do
  begin
    if room <> oldroom then describeroom;
    getline;
    verb;
    if treasures (plateau) = 3 then
    begin
      writeln ("\nRing, statue and crown lie on the stone. For the first time in a ",
               "thousand years, the wind drops.\n\nCongratulations!");
      score;
      playing := false
    end
  end
end.
