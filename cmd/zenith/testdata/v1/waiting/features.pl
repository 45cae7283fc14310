% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
% weights, its value for that side and its value for the other side, each times its weight.
% Edit it freely: docs/models.md describes every line.

zenith_format(1).
theory('theory.pl', b15b1a270cfefb9e).

:- style_check(-singleton).
:- discontiguous((weights/3, table_weights/2, measured/2, derivation/4)).
:- multifile((measured/2, derivation/4)).
:- ensure_loaded(theory).

% The progress at which each phase begins, and each phase's offset.
phases([0]).
offsets([0.493]).

% ---- The active features, by benefit

f4(Player, Opponent, Value) :-
    count([], mark(1, 1, Player), Value).
weights(f4,
    [0.729],
    [-0.891]).
derivation(f4, rules, [], as_above).
measured(f4, [range(0, 1), cost(9), benefit(0.405)]).

f1(Player, Opponent, Value) :-
    count([], line(Player), Value).
weights(f1,
    [0.476],
    [-0.582]).
derivation(f1, goal, [], as_above).
measured(f1, [range(0, 1), cost(9), benefit(0.2645)]).

f6(Player, Opponent, Value) :-
    count([], mark(1, 3, Player), Value).
weights(f6,
    [0.423],
    [-0.517]).
derivation(f6, rules, [], as_above).
measured(f6, [range(0, 1), cost(9), benefit(0.235)]).

f8(Player, Opponent, Value) :-
    count([], mark(2, 2, Player), Value).
weights(f8,
    [0.253],
    [-0.31]).
derivation(f8, rules, [], as_above).
measured(f8, [range(0, 1), cost(9), benefit(0.1407)]).

f5(Player, Opponent, Value) :-
    count([], mark(1, 2, Player), Value).
weights(f5,
    [0.206],
    [-0.251]).
derivation(f5, rules, [], as_above).
measured(f5, [range(0, 1), cost(9), benefit(0.1143)]).

f9(Player, Opponent, Value) :-
    count([], mark(2, 3, Player), Value).
weights(f9,
    [-0.175],
    [0.214]).
derivation(f9, rules, [], as_above).
measured(f9, [range(0, 1), cost(9), benefit(0.09725)]).

f10(Player, Opponent, Value) :-
    count([], mark(3, 1, Player), Value).
weights(f10,
    [-0.164],
    [0.2]).
derivation(f10, rules, [], as_above).
measured(f10, [range(0, 1), cost(9), benefit(0.091)]).

f7(Player, Opponent, Value) :-
    count([], mark(2, 1, Player), Value).
weights(f7,
    [0.019],
    [-0.023]).
derivation(f7, rules, [], as_above).
measured(f7, [range(0, 1), cost(9), benefit(0.0105)]).

f2(Player, Opponent, Value) :-
    count([X, Y], mark(X, Y, Player), Value).
weights(f2,
    [0.0],
    [0.0]).
derivation(f2, goal, [], as_above).
measured(f2, [range(0, 5), cost(9), benefit(0)]).

f3(Player, Opponent, Value) :-
    count([X, Y], free(X, Y), Value).
weights(f3,
    [0.0],
    [0.0]).
derivation(f3, goal, [], as_above).
measured(f3, [range(0, 9), cost(9), benefit(0), more_derivations(1)]).

% ---- Inactive features that have a known name, or that led to the others

% ---- What the clauses need besides the theory. The symmetries were found from its rules.

count(Vars, Conditions, N) :-
    findall(Vars, Conditions, All), sort(All, Distinct), length(Distinct, N).

symmetric(Images, Examples) :-
    between(1, 1, N), maplist(symmetry_image(N), Examples, Images).

symmetry_image(N, Example, Image) :-
    (symmetry_images(Example, All) -> arg(N, All, Image) ; Image = Example).

:- dynamic(symmetry_images/2).

end_of_model.
