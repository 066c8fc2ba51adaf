{ A small adventure to make your own. The word ADD marks the places where a new
  room, object or verb goes.

    c64adv check FILE    finds the mistakes
    c64adv run FILE      plays it

  Words are packed: the first three letters make one integer, first letter
  lowest, which is also what "tak" means in quotes. A line ends in 10. }

const
  false = 0;  true = 1;
  newline = 10;
  maxline = 80;

  { places: ADD a room here }
  carried = -1;  nowhere = 0;  garden = 1;  shed = 2;  tower = 3;

  { objects: ADD an object here, and count it }
  key = 1;  objects = 1;

var
  line : array [maxline] of char;
  next, verb, noun : integer;
  room, oldroom, playing : integer;
  place : array [objects] of integer;   { where each object is }

{ Returns the next word of the line, packed and in lower case, or 0. }
function getword;
var packed, shift : integer;
    c : char;
begin
  while line [next] = ' ' do next := next + 1;
  packed := 0;
  shift := 0;
  while (line [next] <> ' ') and (line [next] <> newline) do
  begin
    c := line [next];
    if (c >= 'A') and (c <= 'Z') then c := c + 32;
    packed := packed or c shl shift;    { a fourth letter is shifted out }
    shift := shift + 8;
    next := next + 1
  end;
  getword := packed
end;

procedure getcommand;
begin
  write ("\n> ");
  read (line);
  line [maxline] := newline;
  next := 0;
  verb := getword;
  if verb = "go" then verb := getword;
  noun := getword
end;

{ Returns the object that the noun names, or 0. }
function named;
begin
  case noun of
    { ADD the object's word here }
    "key": named := key
  end
end;

procedure name (thing);
begin
  case thing of
    { ADD the object's name here }
    key: writeln ("an iron key.")
  end
end;

procedure list (where);
var thing : integer;
begin
  for thing := 1 to objects do
    if place [thing] = where then
    begin
      if where = carried then write ("You have ") else write ("You see ");
      name (thing)
    end
end;

procedure describe;
begin
  case room of
    { ADD the room's description here }
    garden: writeln ("You are in a walled garden. There is a shed to the east, and a tower to the north.");
    shed:   writeln ("You are in a shed full of flowerpots. The garden is west.");
    tower:  writeln ("You are at the top of the tower, and can see the sea.")
  end;
  list (room);
  oldroom := room
end;

{ Moves the player if the verb is a way out of the room. }
procedure exit (from, way, onto);
begin
  if (oldroom = from) and (verb = way) then room := onto
end;

procedure move;
begin
  if verb > 255 then verb := verb and 255;      { "nor" becomes "n" }
  { ADD the room's exits here }
  exit (garden, "e", shed);
  exit (shed, "w", garden);
  exit (garden, "n", tower);

  if room = oldroom then
    writeln ("You can't go that way.")
  else if (room = tower) and (place [key] <> carried) then      { the puzzle }
  begin
    writeln ("The door of the tower is locked.");
    room := oldroom
  end
end;

{ Moves the noun's object, and returns false if it was not there to move. }
function moved (from, onto);
begin
  if named <> 0 then
    if place [named] = from then
    begin
      place [named] := onto;
      moved := true
    end
end;

procedure obey;
begin
  case verb of
    { ADD a verb here }
    "n", "nor", "s", "sou", "e", "eas", "w", "wes", "u", "up", "d", "dow": move;
    "tak", "get": if moved (room, carried) then writeln ("Taken.") else writeln ("It is not here.");
    "dro":        if moved (carried, room) then writeln ("Dropped.") else writeln ("You do not have it.");
    "l", "loo":   describe;
    "i", "inv":   list (carried);
    "qui":        playing := false;
    0:
  else writeln ("Try a direction, TAKE, DROP, LOOK, INVENTORY or QUIT.")
  end
end;

begin
  { ADD where the object starts here }
  place [key] := shed;
  room := garden;
  playing := true;
  describe;
  while playing do
  begin
    getcommand;
    obey;
    if room <> oldroom then describe;
    if room = tower then
    begin
      writeln ("Congratulations, you have won!");
      playing := false
    end
  end
end.
