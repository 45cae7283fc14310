% Kalah, with six pits a side and four seeds in each. A player empties one of its pits and sows the
% seeds anticlockwise, one to a hole, passing over the opponent's store. The most seeds win.

% ---- The board

cell(pit(south, N), X, 3) :- between(1, 6, N), X is 1 + N.
cell(pit(north, N), X, 1) :- between(1, 6, N), X is 8 - N.
cell(store(south), 8, 2).
cell(store(north), 1, 2).

hole(Hole) :- cell(Hole, _, _).

own_pit(Player, pit(Player, N)) :- hole(pit(Player, N)).

own_store(Player, store(Player)) :- role(Player).

opposite(Pit, Across) :- cell(Pit, X, _), cell(Across, X, _), Pit \= Across.

% The thirteen holes in which Player sows, in order.
lap(Player, Pit, N) :- own_pit(Player, Pit), Pit = pit(_, N).
lap(Player, store(Player), 7) :- role(Player).
lap(Player, Pit, Place) :- opponent(Player, Opponent), own_pit(Opponent, Pit), Pit = pit(_, N), Place is 7 + N.

% The first seed from Pit to fall in Hole is number Steps.
steps(Pit, Hole, Steps) :-
    own_pit(Player, Pit), lap(Player, Pit, From), lap(Player, Hole, To), Steps is (To - From + 12) mod 13 + 1.

% ---- The players and the state

role(south).
role(north).

opponent(south, north).
opponent(north, south).

state(seeds(Hole, N)) :- hole(Hole), between(0, 48, N).
state(turn(Player)) :- role(Player).

init(seeds(Pit, 4)) :- own_pit(_, Pit).
init(seeds(Store, 0)) :- own_store(_, Store).
init(turn(south)).

operational(hole/1).
operational(own_pit/2).
operational(own_store/2).
operational(opposite/2).

% The game advances with each seed in a store.
progress(Store-Seed) :- own_store(_, Store), seeds(Store, N), between(1, N, Seed).

% ---- Moving

legal(Player, Pit) :- own_pit(Player, Pit), seeds(Pit, N), N > 0.

drops(Pit, Hole, N) :- seeds(Pit, Sown), steps(Pit, Hole, Steps), N is (Sown - Steps + 13) // 13.

last_hole(Pit, Hole) :- seeds(Pit, Sown), Sown > 0, steps(Pit, Hole, Steps), Sown mod 13 =:= Steps mod 13.

% What Hole holds once Pit is sown.
sown(Pit, Pit, N) :- drops(Pit, Pit, N).
sown(Pit, Hole, N) :- drops(Pit, Hole, New), Hole \= Pit, seeds(Hole, Old), N is Old + New.
sown(Pit, Hole, N) :- own_pit(_, Pit), seeds(Hole, N), \+ steps(Pit, Hole, _).

% A last seed that falls in an empty pit of one's own captures the seeds opposite, if there are any.
captures(Player, Pit, Last, Across) :-
    own_pit(Player, Pit), last_hole(Pit, Last), own_pit(Player, Last), sown(Pit, Last, 1),
    opposite(Last, Across), \+ sown(Pit, Across, 0).

emptied(Player, Pit, Hole) :- captures(Player, Pit, Hole, _) ; captures(Player, Pit, _, Hole).

loot(Player, Pit, N) :- captures(Player, Pit, _, Across), sown(Pit, Across, Taken), N is Taken + 1.
loot(Player, Pit, 0) :- own_pit(Player, Pit), \+ captures(Player, Pit, _, _).

moves_again(Player, Pit) :- own_pit(Player, Pit), own_store(Player, Store), last_hole(Pit, Store).

next(Player, Pit, seeds(Hole, N)) :- sown(Pit, Hole, N), \+ own_store(Player, Hole), \+ emptied(Player, Pit, Hole).
next(Player, Pit, seeds(Hole, 0)) :- emptied(Player, Pit, Hole).
next(Player, Pit, seeds(Store, N)) :-
    own_store(Player, Store), sown(Pit, Store, Held), loot(Player, Pit, Loot), N is Held + Loot.
next(Player, Pit, turn(Player)) :- moves_again(Player, Pit).
next(Player, Pit, turn(Opponent)) :- opponent(Player, Opponent), \+ moves_again(Player, Pit).

% ---- The end. When one side's pits are empty, each player keeps the seeds on its side.

terminal :- role(Player), \+ legal(Player, _).

total(Player, Total) :-
    role(Player), aggregate_all(sum(N), ((own_pit(Player, Hole) ; own_store(Player, Hole)), seeds(Hole, N)), Total).

goal(Player) :- total(Player, Total), Total > 24.

payoff(Player, Lead) :- total(Player, Total), Total =< 48, Lead is 2 * Total - 48.

% ---- In words. These comments only tell Zenith how to say a feature.

%% own_pit(Player, Pit): Pit is Player's pit
%% own_store(Player, Store): Store is the store of Player
%% (own_pit(Player, Hole) ; own_store(Player, Hole)): Hole is on Player's side
%% opposite(Pit1, Pit2): Pit1 is opposite Pit2
%% opposite(Pit1, Pit2): Pit2 is opposite Pit1
%% steps(Pit, Hole, Number): Hole is Number holes on from Pit
%% seeds(Hole, 0): Hole is empty
%% seeds(Hole, 1): Hole holds one seed
%% seeds(Hole, Number): Hole holds Number seeds
%% seeds(Hole, Number): Number is how many seeds are in Hole
%% legal(Player, Pit): Pit is Player's pit that can be sown
%% legal(Player, Pit): Player can sow Pit
%% legal(Player, Pit): Pit is Player's move
%% drops(Pit, Hole, Number): Pit would drop Number seeds in Hole
%% drops(Pit, Hole, Number): Number is how many seeds would fall in Hole [from Pit]
%% last_hole(Pit, Hole): Pit would drop its last seed in Hole
%% last_hole(Pit, Hole): Hole would take the last seed from Pit
%% sown(Pit, Hole, Number): Hole would hold Number seeds after sowing Pit
%% sown(Pit, Hole, Number): Number is how many seeds would be in Hole after sowing Pit
%% captures(Player, Pit1, Pit2, Pit3): Player can capture Pit3 [by sowing Pit1] [as far as Pit2]
%% captures(Player, Pit1, Pit2, Pit3): Pit3 is Opponent's pit that Player can capture [by sowing Pit1] [as far as Pit2]
%% captures(Player, Pit1, Pit2, Pit3): Pit1 is Player's move that would capture [Pit3] [by ending in Pit2]
%% emptied(Player, Pit1, Pit2): Player can empty Pit2 by a capture [from Pit1]
%% loot(Player, Pit, Number): Number is how many seeds Player would capture [by sowing Pit]
%% loot(Player, Pit, Number): Pit would capture Number seeds [for Player]
%% moves_again(Player, Pit): Pit is Player's move that would earn another turn
%% moves_again(Player, Pit): Pit would earn another turn [for Player]
%% moves_again(Player, Pit): Pit is Player's extra turn
%% total(Player, Number): Number is how many seeds are on Player's side

% ---- As it is drawn and written

%% draw seeds(_, N): {N}
%% write pit(south, N): s{N}
%% write pit(north, N): n{N}
%% write store(south): S
%% write store(north): N
%% read pit(_, N): {N}
