% Times random games in SWI-Prolog. Standard input holds job(State, Static, Plain, Recursive, Seconds),
% with lists of predicates. It prints moves a second with the recursive predicates tabled, and again
% with none tabled, which is 0 if no game then ends in time.

:- module(zenith_playouts, [zenith_playouts/0]).

zenith_playouts :-
    read(job(State, Static, Plain, Recursive, Seconds)),
    findall(Spec-Facts, (member(Spec, Static), head(Spec, Head), findall(Head, user:Head, Facts)), Relations),
    maplist(store, Relations),
    maplist(stop_tabling, Plain),
    rate(State, Seconds, Tabled),
    maplist(stop_tabling, Recursive),
    Limit is 2 * Seconds,
    catch(call_with_time_limit(Limit, rate(State, Seconds, Untabled)), _, Untabled = 0),
    format("~f ~f~n", [Tabled, Untabled]).

head(Name/Arity, Head) :- functor(Head, Name, Arity).

stop_tabling(Spec) :- head(Spec, Head), (predicate_property(user:Head, tabled) -> untable(user:Spec) ; true).

% The compiler works out a static relation once, so SWI-Prolog gets the same help.
store(Spec-Facts) :-
    stop_tabling(Spec), abolish(user:Spec), dynamic(user:Spec),
    forall(member(Fact, Facts), assertz(user:Fact)).

rate(State, Seconds, Rate) :-
    statistics(cputime, Start),
    games(State, Start, Seconds, 0, Rate).

games(State, Start, Seconds, Before, Rate) :-
    findall(Fact, user:init(Fact), Facts),
    play(Facts, State, Before, Moves),
    statistics(cputime, Now),
    (Now - Start < Seconds -> games(State, Start, Seconds, Moves, Rate) ; Rate is Moves / (Now - Start)).

play(Facts, State, Before, Moves) :-
    forall((member(Spec, State), head(Spec, Head)), retractall(user:Head)),
    forall(member(Fact, Facts), assertz(user:Fact)),
    abolish_all_tables,
    (   user:terminal
    ->  forall(user:role(Role), once(user:payoff(Role, _))), Moves = Before
    ;   once(user:turn(Player)),
        findall(Move, user:legal(Player, Move), Found), sort(Found, Legal), random_member(Chosen, Legal),
        findall(Fact, user:next(Player, Chosen, Fact), Made), sort(Made, Next),
        Played is Before + 1,
        play(Next, State, Played, Moves)
    ).
