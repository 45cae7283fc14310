% Plays a sheet as GDL defines it. Standard input holds Role-Move terms, with "end" after each game.
% Before each move it prints the mover's choices, and at the end the goals.

:- dynamic(g_true/1).
:- dynamic(g_does/2).

g_distinct(A, B) :- A \== B.

referee :- start, repeat, read(Step), (Step == end_of_file -> ! ; step(Step), fail).

start :- findall(Fact, (current_predicate(g_init/1), g_init(Fact)), Facts), enter(Facts).

enter(Facts) :-
    retractall(g_true(_)), retractall(g_does(_, _)),
    forall(member(Fact, Facts), assertz(g_true(Fact))),
    abolish_all_tables.

step(end) :-
    !,
    (g_terminal -> findall(Goal, (g_role(Role), Role \== random, (g_goal(Role, Goal) *-> true ; Goal = 0)), Goals) ; Goals = unfinished),
    writeq(Goals), nl, start.
step(Joint) :-
    (g_terminal -> writeln(finished) ; true),
    forall(g_role(Role), choose(Role, Joint)),
    abolish_all_tables,
    findall(Fact, g_next(Fact), Found), sort(Found, Facts), enter(Facts).

choose(Role, Joint) :-
    setof(Move, g_legal(Role, Move), Moves),
    (   memberchk(Role-Chosen, Joint)
    ->  length(Moves, N), writeln(N), memberchk(Chosen, Moves)
    ;   Moves = [Chosen]
    ),
    assertz(g_does(Role, Chosen)).
