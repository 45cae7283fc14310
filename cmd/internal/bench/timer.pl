% Times features in SWI-Prolog. Standard input holds job(Features, StatePredicates, Static), and
% then position(Mover, Other, Facts) terms. For each position and feature it prints a line: the value
% for the mover, the value for the other side, and the CPU seconds that the two calls took.

:- module(zenith_timer, [zenith_timer/0]).

zenith_timer :-
    read(job(Features, Predicates, Static)),
    maplist(store_as_facts, Static),
    read(First),
    enter(First, Predicates),
    with_output_to(string(_), time_all(First, Features)),  % loads libraries and builds indexes
    positions(First, Features, Predicates).

% The compiler works out a static relation once, so SWI-Prolog gets the same help.
store_as_facts(Name/Arity) :-
    functor(Head, Name, Arity),
    findall(Head, user:Head, Facts),
    abolish(user:Name/Arity),
    forall(member(Fact, Facts), assertz(user:Fact)),
    compile_predicates([user:Name/Arity]).

positions(end_of_file, _, _) :- !.
positions(Position, Features, Predicates) :-
    enter(Position, Predicates),
    time_all(Position, Features),
    read(Next),
    positions(Next, Features, Predicates).

enter(position(_, _, Facts), Predicates) :-
    forall(member(Name/Arity, Predicates), (functor(Head, Name, Arity), retractall(user:Head))),
    forall(member(Fact, Facts), assertz(user:Fact)).

time_all(position(Mover, Other, _), Features) :-
    forall(member(Feature, Features), time_one(Feature, Mover, Other)).

% The first two readings of the clock tell what a reading costs.
time_one(Feature, Mover, Other) :-
    statistics(cputime, Before),
    statistics(cputime, Start),
    call(user:Feature, Mover, Other, Own),
    call(user:Feature, Other, Mover, Theirs),
    statistics(cputime, End),
    !,
    Seconds is (End - Start) - (Start - Before),
    format("~w ~w ~9f~n", [Own, Theirs, Seconds]).
