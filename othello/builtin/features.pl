% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
% weights, its value for that side and its value for the other side, each times its weight.
% Edit it freely: docs/models.md describes every line.

zenith_format(1).
theory('theory.pl', '4161eac8e2a8b932').

:- style_check(-singleton).
:- discontiguous((weights/3, measured/2, derivation/4)).
:- multifile((measured/2, derivation/4)).
:- ensure_loaded(theory).

% The progress at which each phase begins, and each phase's offset.
phases([4, 11, 19, 26, 34, 41, 49, 56]).
offsets([-1.608, -2.314, -2.79, -3.588, -3.518, -2.414, 1.052, 7.163]).

% ---- The active features, by benefit

f1602(Player, Opponent, Value) :-
    count([A1, E1],
          (symmetric([A1, E1], [a1, e1]),
           neighbor(A1, Dir, Next),
           span(Next, E1, Dir, Player)),
          Value).
weights(f1602,
    [1.413, 1.63, 1.586, 1.498, 1.485, 1.452, 1.804, 1.978],
    [-1.478, -1.715, -1.682, -1.628, -1.64, -1.687, -1.907, -1.948]).
measured(f1602, [range(0, 8), cost(57), benefit(0.6219)]).
derivation(f1602, specialise, [f918], as_above).
derivation(f1602, expand, [f1602], (count([A1, E1], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), (Next = E1 ; neighbor(Next, Dir, Next2), span(Next2, E1, Dir, Player)), owns(Player, Next)), Value))).
derivation(f1602, recount, [f1602], (count([E1], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).
derivation(f1602, recount, [f1602], (count([A1, E1, Dir], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).
derivation(f1602, recount, [f1602], (count([A1, E1, Next], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).
derivation(f1602, recount, [f1602], (count([Next], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).
derivation(f1602, recount, [f2133], as_above).
derivation(f1602, recount, [f2133], (count([A1, Dir], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).
derivation(f1602, recount, [f2133], (count([A1, Next], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).
derivation(f1602, recount, [f2134], (count([A1, Dir], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).
derivation(f1602, recount, [f2134], (count([E1, Dir], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).
derivation(f1602, recount, [f2134], (count([Dir, Next], (symmetric([A1, E1], [a1, e1]), neighbor(A1, Dir, Next), span(Next, E1, Dir, Player)), Value))).

f2747(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           owns(Player, Next)),
          Value).
weights(f2747,
    [0.115, 0.166, 0.24, 0.319, 0.402, 0.546, 0.807, 1.033],
    [-0.11, -0.145, -0.204, -0.246, -0.284, -0.36, -0.521, -0.597]).
measured(f2747, [range(0, 24), cost(44), benefit(0.3748)]).
derivation(f2747, recount, [f2720], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, drop, [f2747], as_above).
derivation(f2747, recount, [f2747], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, and, [form(f2751, 4), form(f2747, 2)], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), legal_move(Player, Square2), neighbor(Square2, _, Next), owns(Player, Next)), Value))).
derivation(f2747, recount, [form(f2720, 3)], as_above).
derivation(f2747, drop, [f2724], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, drop, [form(f2724, 2)], as_above).
derivation(f2747, recount, [f2744], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, recount, [f2745], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, recount, [form(f2745, 2)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, recount, [f2746], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, drop, [form(f2722, 22)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, recount, [form(f2744, 5)], as_above).
derivation(f2747, recount, [form(f2745, 5)], as_above).
derivation(f2747, recount, [form(f2745, 6)], as_above).
derivation(f2747, recount, [form(f2746, 3)], as_above).
derivation(f2747, recount, [form(f2747, 2)], as_above).
derivation(f2747, drop, [form(f2722, 36)], as_above).
derivation(f2747, recount, [form(f2745, 4)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2747, recount, [form(f2745, 12)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).

f4785(Player, Opponent, Value) :-
    count([Square2],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           neighbor(Square2, Dir2, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir2, _)),
          Value).
weights(f4785,
    [0.109, 0.113, 0.134, 0.162, 0.21, 0.25, 0.38, 0.457],
    [-0.112, -0.12, -0.125, -0.16, -0.201, -0.23, -0.346, -0.384]).
measured(f4785, [range(0, 64), cost(52), benefit(0.3534)]).
derivation(f4785, recount, [f4174], as_above).
derivation(f4785, recount, [f4174], (count([Next2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(_, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, Next2)), Value))).
derivation(f4785, recount, [f4784], as_above).
derivation(f4785, recount, [f4785], as_above).

f6623(Player, Opponent, Value) :-
    count([A1, G1], (symmetric([A1, G1], [a1, g1]), owns(Opponent, A1), \+ owns(Player, G1)), Value).
weights(f6623,
    [-0.306, -0.353, -0.846, -1.614, -2.11, -2.16, -2.43, -3.13],
    [0.307, 0.371, 0.886, 1.664, 2.255, 2.506, 2.763, 3.301]).
measured(f6623, [range(0, 8), cost(45), benefit(0.348)]).
derivation(f6623, drop, [f5404], as_above).
derivation(f6623, regress, [f6623], (count([A1, G1], (symmetric([A1, G1], [a1, g1]), owns(Opponent, A1), \+ owns(Player, G1), \+ (legal(Opponent, _), \+ symmetric([A1, G1], [a1, g1]))), Value))).
derivation(f6623, and, [f6623, f72], as_above).
derivation(f6623, and, [f6623, f696], (count([A1, G1], (symmetric([A1, G1], [a1, g1]), owns(Opponent, A1), \+ owns(Player, A1), \+ owns(Player, G1)), Value))).
derivation(f6623, and, [f6623, f697], as_above).
derivation(f6623, and, [f6623, f2046], as_above).

f2718(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
weights(f2718,
    [0.501, 0.465, 0.467, 0.583, 0.786, 0.967, 1.147, 1.258],
    [-0.453, -0.428, -0.467, -0.611, -0.791, -1.0, -1.116, -1.212]).
measured(f2718, [range(0, 28), cost(58), benefit(0.2946)]).
derivation(f2718, recount, [form(f4, 101)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f4, 103)], as_above).
derivation(f2718, recount, [form(f3, 75)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f4, 109)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [f2716], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 2)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 3)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [f2717], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, drop, [f2718], as_above).
derivation(f2718, recount, [f2718], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [f2719], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f3, 77)], as_above).
derivation(f2718, recount, [form(f2716, 4)], as_above).
derivation(f2718, recount, [form(f2716, 5)], as_above).
derivation(f2718, recount, [form(f2716, 6)], as_above).
derivation(f2718, recount, [form(f2717, 2)], as_above).
derivation(f2718, expand, [form(f2718, 2)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2718, 2)], as_above).
derivation(f2718, recount, [form(f2719, 2)], as_above).
derivation(f2718, recount, [form(f3, 82)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f14, 54)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f15, 43)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 7)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 8)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 9)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 11)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 12)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 15)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 19)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 20)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 22)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2717, 4)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2718, 4)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, recount, [form(f2719, 4)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2718, and, [form(f2741, 2), form(f2737, 3)], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next), legal_move(Player, Square2), neighbor(Square2, Dir2, Next), neighbor(Next, Dir2, _)), Value))).
derivation(f2718, drop, [f3625], (count([Square], (owns(Opponent, Square), legal_move(Player, Square2), neighbor(Square2, Dir, Square), neighbor(Square, Dir, _)), Value))).
derivation(f2718, recount, [form(f2716, 25)], as_above).
derivation(f2718, recount, [form(f2716, 26)], as_above).
derivation(f2718, recount, [form(f2716, 29)], as_above).
derivation(f2718, recount, [form(f2716, 33)], as_above).
derivation(f2718, recount, [form(f2716, 34)], as_above).
derivation(f2718, recount, [form(f2716, 36)], as_above).

f3180(Player, Opponent, Value) :-
    count([A1, B1, B2],
          (symmetric([A1, B1, B2], [a1, b1, b2]),
           owns(Opponent, A1),
           \+ owns(Player, B1),
           owns(Opponent, B2)),
          Value).
weights(f3180,
    [0.464, 0.493, 0.522, 0.647, 0.78, 1.422, 2.717, 2.852],
    [-0.477, -0.499, -0.504, -0.56, -0.643, -1.31, -2.608, -2.803]).
measured(f3180, [range(0, 8), cost(49), benefit(0.2546)]).
derivation(f3180, and, [f2351, f72], as_above).
derivation(f3180, and, [f2351, f2046], as_above).
derivation(f3180, regress, [f3180], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Opponent, A1), \+ owns(Player, B1), owns(Opponent, B2), \+ (legal(Opponent, _), \+ symmetric([A1, B1, B2], [a1, b1, b2]))), Value))).
derivation(f3180, and, [f3180, f72], as_above).
derivation(f3180, and, [f3180, f76], as_above).
derivation(f3180, and, [f3180, f696], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Opponent, A1), \+ owns(Player, A1), \+ owns(Player, B1), owns(Opponent, B2)), Value))).
derivation(f3180, and, [f3180, f697], as_above).
derivation(f3180, and, [f3180, f700], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Opponent, A1), \+ owns(Player, B1), owns(Opponent, B2), \+ owns(Player, B2)), Value))).
derivation(f3180, and, [f3180, f2046], as_above).
derivation(f3180, and, [f5917, f697], as_above).

f4452(Player, Opponent, Value) :-
    count([Square],
          (symmetric([D3], [d3]),
           legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, D3)),
          Value).
weights(f4452,
    [-0.173, -0.253, -0.38, -0.493, -0.717, -1.032, -1.462, -1.148],
    [0.182, 0.249, 0.368, 0.489, 0.708, 1.049, 1.444, 1.381]).
measured(f4452, [range(0, 18), cost(34), benefit(0.2293)]).
derivation(f4452, recount, [f3616], as_above).
derivation(f4452, expand, [f4452], (count([Square], (symmetric([D3], [d3]), bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, D3)), Value))).
derivation(f4452, recount, [f4452], as_above).

f6290(Player, Opponent, Value) :-
    count([A1, G1], (symmetric([A1, G1], [a1, g1]), owns(Player, A1), \+ owns(Player, G1)), Value).
weights(f6290,
    [0.569, 0.552, 0.237, -0.506, -1.36, -2.227, -2.727, -3.021],
    [-0.552, -0.538, -0.241, 0.505, 1.374, 2.369, 2.887, 2.946]).
measured(f6290, [range(0, 5), cost(45), benefit(0.2249)]).
derivation(f6290, drop, [f5593], as_above).

f2975(Player, Opponent, Value) :-
    count([B2], (symmetric([B2], [b2]), legal_move(Player, Square), neighbor(Square, _, B2)), Value).
weights(f2975,
    [0.177, 0.246, 0.387, 0.584, 0.815, 1.195, 1.583, 1.955],
    [-0.148, -0.221, -0.372, -0.507, -0.687, -0.857, -1.092, -1.33]).
measured(f2975, [range(0, 4), cost(42), benefit(0.2246)]).
derivation(f2975, specialise, [form(f2737, 3)], (count([B2], (symmetric([B2], [b2]), legal_move(Player, Square), neighbor(Square, Dir, B2), neighbor(B2, Dir, _)), Value))).
derivation(f2975, specialise, [form(f2751, 4)], as_above).
derivation(f2975, expand, [form(f2975, 2)], (count([B2], (symmetric([B2], [b2]), bs(Square, _, Player), neighbor(Square, _, B2)), Value))).
derivation(f2975, recount, [form(f2975, 2)], as_above).
derivation(f2975, and, [form(f2975, 2), form(f2737, 3)], (count([B2], (symmetric([B2], [b2]), legal_move(Player, Square), neighbor(Square, _, B2), legal_move(Player, Square2), neighbor(Square2, Dir2, B2), neighbor(B2, Dir2, _)), Value))).

f5284(Player, Opponent, Value) :-
    count([Square],
          (owns(Opponent, Square),
           legal_move(Player, Square2),
           neighbor(Square2, Dir, Next),
           neighbor(Next, Dir, Square)),
          Value).
weights(f5284,
    [0.073, 0.069, 0.08, 0.112, 0.142, 0.176, 0.299, 0.516],
    [-0.094, -0.086, -0.099, -0.121, -0.165, -0.202, -0.314, -0.37]).
measured(f5284, [range(0, 25), cost(58), benefit(0.2196)]).
derivation(f5284, drop, [f4137], as_above).

f77(Player, Opponent, Value) :-
    count([C2], (symmetric([C2], [c2]), owns(Player, C2)), Value).
weights(f77,
    [0.003, 0.043, 0.117, 0.222, 0.375, 0.556, 0.609, 0.548],
    [-0.002, -0.063, -0.155, -0.267, -0.448, -0.576, -0.67, -0.681]).
measured(f77, [range(0, 8), cost(34), benefit(0.2173)]).
derivation(f77, specialise, [f5], as_above).
derivation(f77, specialise, [form(f721, 3)], as_above).
derivation(f77, drop, [f594], (count([C2], (symmetric([C2], [c2]), neighbor(_, Dir, C2), span(C2, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f77, drop, [f177], as_above).
derivation(f77, specialise, [f564], as_above).
derivation(f77, specialise, [f725], as_above).
derivation(f77, specialise, [form(f292, 2)], (count([C2], (symmetric([C2], [c2]), owns(Player, C2), neighbor(_, Dir, C2), neighbor(C2, Dir, _)), Value))).
derivation(f77, drop, [f824], as_above).
derivation(f77, drop, [f1771], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, drop, [f2404], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, and, [f701, f77], (count([C2], (symmetric([C2], [c2]), \+ owns(Opponent, C2), owns(Player, C2)), Value))).
derivation(f77, drop, [form(f324, 2)], as_above).
derivation(f77, drop, [f1183], as_above).
derivation(f77, regress, [f77], (count([C2], (symmetric([C2], [c2]), owns(Player, C2), \+ (legal(Player, _), \+ symmetric([C2], [c2]))), Value))).
derivation(f77, specialise, [f77], as_above).
derivation(f77, and, [f77, f77], as_above).
derivation(f77, and, [f77, f701], (count([C2], (symmetric([C2], [c2]), owns(Player, C2), \+ owns(Opponent, C2)), Value))).
derivation(f77, drop, [form(f1331, 2)], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, drop, [f3716], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, drop, [f3717], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, drop, [f3718], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, drop, [f3719], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, drop, [f3720], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, drop, [f3721], (count([Square], (symmetric([Square], [c2]), owns(Player, Square)), Value))).
derivation(f77, specialise, [f3720], (count([C2], (symmetric([C2], [c2]), (symmetric([C2], [c2]) ; symmetric([C2], [d3])), owns(Player, C2)), Value))).
derivation(f77, drop, [f2162], as_above).

f2683(Player, Opponent, Value) :-
    count([A1, B1, H1],
          (symmetric([A1, B1, H1], [a1, b1, h1]),
           \+ owns(Opponent, A1),
           owns(Player, B1),
           blank(H1)),
          Value).
weights(f2683,
    [0.275, 0.445, 0.866, 1.466, 1.921, 2.286, 2.067, 1.939],
    [-0.211, -0.364, -0.794, -1.412, -1.915, -2.322, -2.181, -2.254]).
measured(f2683, [range(0, 5), cost(55), benefit(0.2134)]).
derivation(f2683, and, [f1250, f696], as_above).
derivation(f2683, and, [f2683, f73], as_above).
derivation(f2683, and, [f2683, f696], (count([A1, B1, H1], (symmetric([A1, B1, H1], [a1, b1, h1]), \+ owns(Opponent, A1), owns(Player, B1), blank(H1), \+ owns(Player, H1)), Value))).
derivation(f2683, and, [f2683, f696], (count([A1, B1, H1], (symmetric([A1, B1, H1], [a1, b1, h1]), \+ owns(Opponent, A1), owns(Player, B1), blank(H1), \+ owns(Opponent, H1)), Value))).
derivation(f2683, and, [f2683, f697], (count([A1, B1, H1], (symmetric([A1, B1, H1], [a1, b1, h1]), \+ owns(Opponent, A1), owns(Player, B1), \+ owns(Opponent, B1), blank(H1)), Value))).

f1363(Player, Opponent, Value) :-
    count([Move], legal(Player, Move), Count),
    Value is sqrt(Count).
weights(f1363,
    [0.359, 0.557, 1.453, 2.895, 4.873, 6.946, 7.447, 5.236],
    [-0.337, -0.537, -1.443, -2.92, -4.845, -6.914, -7.541, -5.436]).
measured(f1363, [range(1, 4.583), cost(35), benefit(0.2021)]).
derivation(f1363, reshape, [form(f64, 3)], as_above).
derivation(f1363, expand, [f1363], (count([Square], (legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), Count), Value is sqrt(Count))).
derivation(f1363, recount, [f1363], as_above).
derivation(f1363, drop, [f4170], as_above).
derivation(f1363, drop, [f4507], as_above).
derivation(f1363, drop, [f4525], as_above).
derivation(f1363, drop, [f2791], as_above).
derivation(f1363, drop, [f4255], as_above).

f585(Player, Opponent, Value) :-
    count([Square, Next],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Count),
    Value is sqrt(Count).
weights(f585,
    [1.537, 2.428, 3.288, 3.637, 3.442, 1.937, -0.738, -2.131],
    [-1.52, -2.375, -3.232, -3.567, -3.496, -2.242, -0.041, 1.235]).
measured(f585, [range(0, 8.367), cost(59), benefit(0.1712)]).
derivation(f585, reshape, [form(f49, 5)], as_above).
derivation(f585, recount, [f370], as_above).
derivation(f585, recount, [f370], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f585, recount, [f370], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Count), Value is sqrt(Count))).
derivation(f585, recount, [f585], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f585, recount, [f585], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Count), Value is sqrt(Count))).
derivation(f585, drop, [f665], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f585, recount, [f836], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f585, recount, [f836], (count([Square, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Count), Value is sqrt(Count))).

f5254(Player, Opponent, Value) :-
    count([A1, B1, C1],
          (symmetric([A1, B1, C1], [a1, b1, c1]),
           owns(Player, A1),
           \+ owns(Player, B1),
           \+ owns(Player, C1)),
          Value).
weights(f5254,
    [0.684, 1.06, 1.288, 1.426, 1.449, 1.419, 1.561, 1.601],
    [-0.676, -1.056, -1.284, -1.438, -1.433, -1.39, -1.61, -1.784]).
measured(f5254, [range(0, 5), cost(53), benefit(0.1694)]).
derivation(f5254, and, [f2346, f698], as_above).
derivation(f5254, regress, [f5254], (count([A1, B1, C1], (symmetric([A1, B1, C1], [a1, b1, c1]), owns(Player, A1), \+ owns(Player, B1), \+ owns(Player, C1), \+ (legal(Opponent, Move), \+ (symmetric([A1, B1, C1], [a1, b1, c1]), \+ flips(Opponent, Move, A1)))), Value))).
derivation(f5254, and, [f5254, f72], as_above).
derivation(f5254, and, [f5254, f696], (count([A1, B1, C1], (symmetric([A1, B1, C1], [a1, b1, c1]), owns(Player, A1), \+ owns(Opponent, A1), \+ owns(Player, B1), \+ owns(Player, C1)), Value))).
derivation(f5254, and, [f5254, f697], as_above).
derivation(f5254, and, [f5254, f698], as_above).
derivation(f5254, and, [f5254, f2046], as_above).

f835(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Count),
    Value is sqrt(Count).
weights(f835,
    [1.519, 2.209, 2.688, 2.481, 1.885, 1.523, 1.386, 2.07],
    [-1.443, -2.092, -2.444, -2.058, -1.382, -0.903, -0.907, -1.511]).
measured(f835, [range(0, 5.568), cost(46), benefit(0.1497)]).
derivation(f835, drop, [f370], as_above).
derivation(f835, reshape, [f318], as_above).
derivation(f835, recount, [f835], as_above).

f1214(Player, Opponent, Value) :-
    count([B1, B7], (symmetric([B1, B7], [b1, b7]), owns(Player, B1), blank(B7)), Value).
weights(f1214,
    [0.35, 0.421, 0.402, 0.533, 0.687, 0.88, 0.878, 1.073],
    [-0.332, -0.401, -0.436, -0.522, -0.534, -0.543, -0.539, -0.706]).
measured(f1214, [range(0, 5), cost(47), benefit(0.1434)]).
derivation(f1214, specialise, [f173], as_above).
derivation(f1214, specialise, [f1214], as_above).
derivation(f1214, and, [f1214, f73], as_above).
derivation(f1214, and, [f1214, f697], (count([B1, B7], (symmetric([B1, B7], [b1, b7]), owns(Player, B1), \+ owns(Opponent, B1), blank(B7)), Value))).
derivation(f1214, and, [f1214, f700], (count([B1, B7], (symmetric([B1, B7], [b1, b7]), owns(Player, B1), blank(B7), \+ owns(Player, B7)), Value))).
derivation(f1214, and, [f1214, f700], (count([B1, B7], (symmetric([B1, B7], [b1, b7]), owns(Player, B1), blank(B7), \+ owns(Opponent, B7)), Value))).
derivation(f1214, and, [f1214, f91], as_above).

f4755(Player, Opponent, Value) :-
    count([A1, B1, A2],
          (symmetric([A1, B1, A2], [a1, b1, a2]),
           owns(Player, A1),
           owns(Player, B1),
           \+ owns(Opponent, A2)),
          Value).
weights(f4755,
    [1.026, 1.101, 1.129, 1.186, 1.32, 1.469, 1.817, 1.85],
    [-1.055, -1.134, -1.15, -1.208, -1.366, -1.518, -1.992, -2.113]).
measured(f4755, [range(0, 8), cost(61), benefit(0.1402)]).
derivation(f4755, and, [f2383, f697], as_above).
derivation(f4755, regress, [f4755], (count([A1, B1, A2], (symmetric([A1, B1, A2], [a1, b1, a2]), owns(Player, A1), owns(Player, B1), \+ owns(Opponent, A2), \+ (legal(Player, _), \+ symmetric([A1, B1, A2], [a1, b1, a2]))), Value))).
derivation(f4755, and, [f4755, f72], as_above).
derivation(f4755, and, [f4755, f73], as_above).
derivation(f4755, and, [f4755, f696], (count([A1, B1, A2], (symmetric([A1, B1, A2], [a1, b1, a2]), owns(Player, A1), \+ owns(Opponent, A1), owns(Player, B1), \+ owns(Opponent, A2)), Value))).
derivation(f4755, and, [f4755, f697], (count([A1, B1, A2], (symmetric([A1, B1, A2], [a1, b1, a2]), owns(Player, A1), owns(Player, B1), \+ owns(Opponent, B1), \+ owns(Opponent, A2)), Value))).
derivation(f4755, and, [f4755, f2046], as_above).

f4174(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           neighbor(_, Dir2, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir2, _)),
          Value).
weights(f4174,
    [0.841, 0.905, 0.975, 1.03, 1.145, 1.385, 1.468, 1.354],
    [-0.778, -0.859, -0.907, -0.924, -0.88, -0.941, -0.955, -0.702]).
measured(f4174, [range(0, 28), cost(44), benefit(0.1343)]).
derivation(f4174, drop, [f3238], as_above).
derivation(f4174, recount, [f4174], as_above).
derivation(f4174, recount, [f4784], as_above).
derivation(f4174, recount, [f4785], as_above).

f6748(Player, Opponent, Value) :-
    count([A1, G1],
          (symmetric([A1, G1], [a1, g1]),
           owns(Opponent, A1),
           \+ owns(Player, G1),
           owns(Opponent, G1)),
          Value).
weights(f6748,
    [-0.517, -0.633, -0.71, -0.537, 0.009, 0.79, 2.167, 2.684],
    [0.494, 0.61, 0.71, 0.563, 0.121, -0.585, -1.912, -2.695]).
measured(f6748, [range(0, 8), cost(49), benefit(0.1303)]).
derivation(f6748, and, [f6623, f73], as_above).

f49(Player, Opponent, Value) :-
    count([Square, Next],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
weights(f49,
    [-0.206, -0.275, -0.35, -0.372, -0.343, -0.172, 0.065, 0.126],
    [0.25, 0.316, 0.38, 0.397, 0.374, 0.201, -0.086, -0.23]).
measured(f49, [range(0, 70), cost(59), benefit(0.1271)]).
derivation(f49, recount, [f25], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, recount, [f25], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, recount, [f50], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, recount, [f50], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, recount, [form(f51, 4)], as_above).
derivation(f49, recount, [form(f51, 4)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [form(f51, 4)], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, base_case, [f52], as_above).
derivation(f49, recount, [form(f49, 5)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [form(f49, 5)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [f36], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, drop, [form(f14, 4)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, drop, [form(f14, 5)], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, recount, [form(f25, 2)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [form(f25, 2)], (count([Square, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f36, 2)], as_above).
derivation(f49, drop, [form(f36, 3)], (count([Square, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, base_case, [f49], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [f49], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, base_case, [form(f49, 2)], as_above).
derivation(f49, recount, [form(f49, 2)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, recount, [f51], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, base_case, [form(f52, 2)], (count([Square, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f14, 8)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, drop, [form(f14, 24)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, recount, [form(f49, 11)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [form(f49, 11)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, recount, [form(f49, 15)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, recount, [form(f50, 4)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [form(f50, 4)], (count([Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, and, [f564, form(f525, 3)], (count([Square, Next], (neighbor(Square, Dir, Next), neighbor(Next, Dir, _), blank(Square), owns(Opponent, Next)), Value))).
derivation(f49, and, [form(f525, 3), f564], as_above).
derivation(f49, drop, [form(f36, 5)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, drop, [form(f36, 6)], (count([Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f36, 9)], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f36, 10)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, drop, [f2716], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, drop, [form(f2716, 2)], as_above).
derivation(f49, drop, [f567], as_above).
derivation(f49, drop, [form(f2716, 3)], (count([Square, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f2716, 11)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, drop, [form(f2716, 12)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f2716, 15)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f2716, 19)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, drop, [form(f2716, 20)], (count([Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f2716, 22)], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f2722, 11)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, drop, [form(f2722, 12)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f2722, 15)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f2722, 19)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, drop, [form(f2722, 20)], (count([Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f2722, 22)], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f36, 11)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, drop, [form(f36, 17)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, base_case, [form(f49, 4)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [form(f49, 4)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, base_case, [form(f49, 19)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [form(f49, 19)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, base_case, [form(f52, 3)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, base_case, [form(f52, 4)], (count([Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, base_case, [form(f52, 6)], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, base_case, [form(f52, 9)], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, base_case, [form(f52, 10)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f49, recount, [form(f52, 10)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, base_case, [form(f52, 11)], as_above).
derivation(f49, recount, [form(f52, 11)], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, base_case, [form(f52, 12)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, base_case, [form(f52, 16)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, recount, [form(f52, 16)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, base_case, [form(f52, 18)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f49, recount, [form(f52, 18)], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f49, recount, [form(f25, 25)], (count([Square, Dir2], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f49, recount, [form(f25, 25)], (count([Square, Next3], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f49, recount, [form(f25, 25)], (count([Square, Next4], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, Next4)), Value))).
derivation(f49, recount, [form(f25, 26)], (count([Square, Dir2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f49, recount, [form(f25, 26)], (count([Square, Next3], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f49, recount, [form(f25, 26)], (count([Square, Next4], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, Next4)), Value))).
derivation(f49, recount, [form(f25, 38)], (count([Square, Dir2], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f49, recount, [form(f25, 38)], (count([Square, Next3], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f49, recount, [form(f25, 38)], (count([Square, Next4], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, Next4)), Value))).

f6863(Player, Opponent, Value) :-
    count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Opponent, A1), \+ owns(Player, B1)), Count),
    Value is sqrt(Count).
weights(f6863,
    [-0.448, -0.66, -1.023, -1.534, -2.132, -2.626, -3.395, -3.285],
    [0.454, 0.675, 1.037, 1.513, 2.092, 2.408, 3.074, 2.845]).
measured(f6863, [range(0, 2.828), cost(45), benefit(0.1215)]).
derivation(f6863, drop, [f6068], as_above).

f3625(Player, Opponent, Value) :-
    count([B1],
          (symmetric([B1], [b1]),
           owns(Opponent, B1),
           legal_move(Player, Square),
           neighbor(Square, Dir, B1),
           neighbor(B1, Dir, _)),
          Value).
weights(f3625,
    [1.223, 1.353, 1.524, 1.554, 1.598, 1.593, 1.02, 0.295],
    [-1.107, -1.166, -1.26, -1.223, -1.217, -1.159, -0.891, -0.475]).
measured(f3625, [range(0, 5), cost(46), benefit(0.1117)]).
derivation(f3625, specialise, [form(f2718, 2)], as_above).
derivation(f3625, expand, [f3625], (count([B1], (symmetric([B1], [b1]), owns(Opponent, B1), bs(Square, _, Player), neighbor(Square, Dir, B1), neighbor(B1, Dir, _)), Value))).
derivation(f3625, recount, [f3625], as_above).

f4784(Player, Opponent, Value) :-
    count([Next, Square2],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           neighbor(Square2, Dir2, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir2, _)),
          Value).
weights(f4784,
    [-0.115, -0.102, -0.09, -0.095, -0.109, -0.124, -0.129, -0.121],
    [0.081, 0.077, 0.068, 0.069, 0.061, 0.054, 0.054, 0.027]).
measured(f4784, [range(0, 180), cost(51), benefit(0.1032)]).
derivation(f4784, recount, [f4174], as_above).
derivation(f4784, recount, [f4174], (count([Next, Dir2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(_, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Value))).
derivation(f4784, recount, [f4174], (count([Next, Next2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(_, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, Next2)), Value))).
derivation(f4784, recount, [f4784], (count([Next, Square2, Dir2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Value))).
derivation(f4784, recount, [f4784], (count([Next, Square2, Next2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, Next2)), Value))).
derivation(f4784, recount, [f4785], as_above).
derivation(f4784, recount, [f4785], (count([Square2, Dir2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Value))).
derivation(f4784, recount, [f4785], (count([Square2, Next2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, Next2)), Value))).

f3351(Player, Opponent, Value) :-
    count([A1, B1, C2],
          (symmetric([A1, B1, C2], [a1, b1, c2]),
           owns(Opponent, A1),
           blank(B1),
           \+ owns(Opponent, C2)),
          Value).
weights(f3351,
    [-0.193, -0.285, -0.371, -0.431, -0.489, -0.945, -1.314, -1.101],
    [0.196, 0.278, 0.324, 0.469, 0.632, 1.113, 1.585, 1.176]).
measured(f3351, [range(0, 4), cost(67), benefit(0.09779)]).
derivation(f3351, and, [f1391, f701], as_above).
derivation(f3351, and, [f3351, f72], as_above).
derivation(f3351, and, [f3351, f696], (count([A1, B1, C2], (symmetric([A1, B1, C2], [a1, b1, c2]), owns(Opponent, A1), \+ owns(Player, A1), blank(B1), \+ owns(Opponent, C2)), Value))).
derivation(f3351, and, [f3351, f697], (count([A1, B1, C2], (symmetric([A1, B1, C2], [a1, b1, c2]), owns(Opponent, A1), blank(B1), \+ owns(Player, B1), \+ owns(Opponent, C2)), Value))).
derivation(f3351, and, [f3351, f697], (count([A1, B1, C2], (symmetric([A1, B1, C2], [a1, b1, c2]), owns(Opponent, A1), blank(B1), \+ owns(Opponent, B1), \+ owns(Opponent, C2)), Value))).
derivation(f3351, and, [f3351, f701], as_above).
derivation(f3351, and, [f3351, f2046], as_above).
derivation(f3351, and, [f5195, f697], (count([A1, B1, C2], (symmetric([A1, B1, C2], [a1, b1, c2]), owns(Opponent, A1), \+ owns(Opponent, B1), \+ owns(Player, B1), \+ owns(Opponent, C2)), Value))).

f1396(Player, Opponent, Value) :-
    count([Square],
          (symmetric([C1], [c1]),
           neighbor(Square, Dir, Next),
           span(Next, C1, Dir, Opponent),
           neighbor(C1, Dir, _)),
          Value).
weights(f1396,
    [0.306, 0.43, 0.527, 0.593, 0.651, 0.587, 0.479, 0.309],
    [-0.305, -0.421, -0.524, -0.598, -0.637, -0.547, -0.4, -0.378]).
measured(f1396, [range(0, 28), cost(98), benefit(0.09633)]).
derivation(f1396, recount, [f767], as_above).
derivation(f1396, recount, [f2462], (count([Next], (symmetric([C1], [c1]), neighbor(_, Dir, C1), span(C1, End, Dir, Opponent), neighbor(End, Dir, Next)), Value))).
derivation(f1396, recount, [f1396], as_above).

f83(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Count),
    Value is sqrt(Count).
weights(f83,
    [1.86, 2.612, 3.04, 3.231, 3.196, 3.655, 4.109, 3.124],
    [-1.844, -2.61, -3.022, -3.176, -3.119, -3.626, -4.161, -3.264]).
measured(f83, [range(1, 7.416), cost(34), benefit(0.08569)]).
derivation(f83, reshape, [f5], as_above).
derivation(f83, drop, [f2122], as_above).
derivation(f83, regress, [f83], as_above).
derivation(f83, recount, [f83], as_above).
derivation(f83, drop, [f3163], as_above).
derivation(f83, drop, [f835], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Count), Value is sqrt(Count))).
derivation(f83, drop, [f5162], (count([Next], (symmetric([E], [e]), neighbor(_, E, Next), owns(Player, Next)), Count), Value is sqrt(Count))).
derivation(f83, drop, [f4144], (count([Next], (symmetric([Ne], [ne]), neighbor(_, Ne, Next), owns(Player, Next)), Count), Value is sqrt(Count))).

f6122(Player, Opponent, Value) :-
    count([Next, Square2],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           neighbor(Square2, _, Next)),
          Value).
weights(f6122,
    [-0.004, -0.006, -0.011, -0.015, -0.015, -0.049, -0.135, -0.175],
    [0.0, 0.003, 0.002, 0.007, 0.008, 0.021, 0.067, 0.056]).
measured(f6122, [range(0, 420), cost(49), benefit(0.08304)]).
derivation(f6122, drop, [f5415], as_above).

f2977(Player, Opponent, Value) :-
    count([D2], (symmetric([D2], [d2]), legal_move(Player, Square), neighbor(Square, _, D2)), Value).
weights(f2977,
    [0.077, 0.064, 0.054, 0.063, 0.127, 0.243, 0.647, 0.78],
    [-0.073, -0.068, -0.061, -0.066, -0.097, -0.165, -0.622, -0.886]).
measured(f2977, [range(0, 8), cost(42), benefit(0.0828)]).
derivation(f2977, specialise, [form(f2737, 3)], (count([D2], (symmetric([D2], [d2]), legal_move(Player, Square), neighbor(Square, Dir, D2), neighbor(D2, Dir, _)), Value))).
derivation(f2977, specialise, [form(f2751, 4)], as_above).
derivation(f2977, expand, [form(f2977, 2)], (count([D2], (symmetric([D2], [d2]), bs(Square, _, Player), neighbor(Square, _, D2)), Value))).
derivation(f2977, recount, [form(f2977, 2)], as_above).
derivation(f2977, and, [form(f2977, 2), form(f2737, 3)], (count([D2], (symmetric([D2], [d2]), legal_move(Player, Square), neighbor(Square, _, D2), legal_move(Player, Square2), neighbor(Square2, Dir2, D2), neighbor(D2, Dir2, _)), Value))).
derivation(f2977, recount, [f3599], as_above).

f4538(Player, Opponent, Value) :-
    count([Square, Next],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Count),
    Value is sqrt(Count).
weights(f4538,
    [0.045, 0.179, 0.192, -0.035, -0.861, -2.133, -2.841, -2.981],
    [-0.077, -0.156, -0.173, -0.064, 0.526, 1.51, 2.168, 2.43]).
measured(f4538, [range(0, 7.348), cost(57), benefit(0.06366)]).
derivation(f4538, recount, [f3635], as_above).
derivation(f4538, recount, [f3635], (count([Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f4538, recount, [f3635], (count([Next, Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Count), Value is sqrt(Count))).
derivation(f4538, expand, [f4538], (count([Square, Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f4538, recount, [f4538], (count([Square, Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f4538, recount, [f4538], (count([Square, Next, Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Count), Value is sqrt(Count))).
derivation(f4538, recount, [f4540], (count([Square, Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Count), Value is sqrt(Count))).
derivation(f4538, recount, [f4540], (count([Dir, Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Count), Value is sqrt(Count))).

f1767(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [c1]) ; symmetric([Square], [a1])),
           owns(Player, Square)),
          Value).
weights(f1767,
    [0.785, 1.08, 1.316, 1.517, 1.514, 1.346, 0.772, 0.424],
    [-0.798, -1.09, -1.335, -1.495, -1.472, -1.319, -1.001, -0.672]).
measured(f1767, [range(0, 12), cost(34), benefit(0.06293)]).
derivation(f1767, or, [f74, f72], as_above).
derivation(f1767, regress, [f1767], (count([Square], ((symmetric([Square], [c1]) ; symmetric([Square], [a1])), owns(Player, Square), \+ (legal(Player, _), \+ symmetric([Square], [c1]), \+ symmetric([Square], [a1]))), Value))).
derivation(f1767, recount, [f1767], as_above).
derivation(f1767, recount, [f1982], as_above).

f4743(Player, Opponent, Value) :-
    count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1)), Count),
    Value is sqrt(Count).
weights(f4743,
    [0.753, 0.838, 0.869, 1.042, 1.407, 1.933, 3.292, 4.448],
    [-0.766, -0.859, -0.915, -1.113, -1.461, -2.055, -3.388, -4.537]).
measured(f4743, [range(0, 2.828), cost(39), benefit(0.05616)]).
derivation(f4743, reshape, [f2383], as_above).
derivation(f4743, regress, [f4743], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1), \+ (legal(Player, _), \+ symmetric([A1, B1], [a1, b1]))), Count), Value is sqrt(Count))).
derivation(f4743, regress, [f4743], (count([Square, Square2], (legal(Opponent, Move), symmetric([Square, Square2], [a1, b1]), owns(Player, Square), \+ flips(Opponent, Move, Square), owns(Player, Square2), \+ flips(Opponent, Move, Square2)), Count), Value is sqrt(Count))).
derivation(f4743, regress, [f4743], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1), \+ (legal(Opponent, Move), \+ (symmetric([A1, B1], [a1, b1]), \+ flips(Opponent, Move, A1), \+ flips(Opponent, Move, B1)))), Count), Value is sqrt(Count))).
derivation(f4743, recount, [f4743], (count([B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1)), Count), Value is sqrt(Count))).

f2786(Player, Opponent, Value) :-
    count([Square, Dir], (legal_move(Player, Square), neighbor(Square, Dir, _)), Count),
    Value is sqrt(Count).
weights(f2786,
    [0.128, 0.09, -0.008, -0.299, -0.439, 0.326, 2.015, 3.123],
    [-0.069, -0.044, 0.062, 0.359, 0.498, -0.162, -1.787, -2.962]).
measured(f2786, [range(0, 11.53), cost(41), benefit(0.05586)]).
derivation(f2786, reshape, [f2749], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Count), Value is sqrt(Count))).
derivation(f2786, drop, [f2786], as_above).
derivation(f2786, recount, [f2786], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Count), Value is sqrt(Count))).
derivation(f2786, recount, [f3235], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Count), Value is sqrt(Count))).
derivation(f2786, recount, [f3235], (count([Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next)), Count), Value is sqrt(Count))).
derivation(f2786, drop, [f2831], as_above).
derivation(f2786, drop, [f5460], as_above).

f4477(Player, Opponent, Value) :-
    count([A1, B1, C1],
          (symmetric([A1, B1, C1], [a1, b1, c1]),
           \+ owns(Player, A1),
           \+ owns(Player, B1),
           \+ owns(Opponent, C1)),
          Value).
weights(f4477,
    [0.172, 0.109, 0.045, 0.009, 0.109, 0.029, -0.29, -0.564],
    [-0.16, -0.044, 0.048, 0.158, 0.178, 0.395, 0.819, 0.903]).
measured(f4477, [range(0, 8), cost(49), benefit(0.05586)]).
derivation(f4477, and, [f2354, f698], as_above).

f7138(Player, Opponent, Value) :-
    count([A1, Dir],
          (symmetric([A1], [a1]),
           owns(Opponent, A1),
           neighbor(A1, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
weights(f7138,
    [-0.984, -1.016, -0.915, -0.844, -0.989, -1.448, -2.307, -1.65],
    [0.929, 0.93, 0.783, 0.673, 0.808, 1.223, 2.275, 1.879]).
measured(f7138, [range(0, 12), cost(45), benefit(0.05518)]).
derivation(f7138, recount, [f6376], as_above).
derivation(f7138, recount, [f6376], (count([A1, Next], (symmetric([A1], [a1]), owns(Opponent, A1), neighbor(A1, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f7138, recount, [f6376], (count([Next], (symmetric([A1], [a1]), owns(Opponent, A1), neighbor(A1, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f7138, recount, [f6376], (count([A1, Next2], (symmetric([A1], [a1]), owns(Opponent, A1), neighbor(A1, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f7138, recount, [f6376], (count([Next2], (symmetric([A1], [a1]), owns(Opponent, A1), neighbor(A1, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).

f3523(Player, Opponent, Value) :-
    count([Next],
          (symmetric([E], [e]),
           legal_move(Player, Square),
           neighbor(Square, E, Next),
           owns(Opponent, Next)),
          Value).
weights(f3523,
    [0.136, 0.175, 0.174, 0.024, -0.136, -0.286, -0.496, -0.393],
    [-0.137, -0.195, -0.21, -0.04, 0.12, 0.289, 0.586, 0.506]).
measured(f3523, [range(0, 21), cost(40), benefit(0.0519)]).
derivation(f3523, recount, [f2829], as_above).
derivation(f3523, recount, [f3521], as_above).
derivation(f3523, expand, [f3523], (count([Next], (symmetric([E], [e]), bs(Square, _, Player), neighbor(Square, E, Next), owns(Opponent, Next)), Value))).
derivation(f3523, recount, [f3523], as_above).

f4750(Player, Opponent, Value) :-
    count([A1, B1, B2],
          (symmetric([A1, B1, B2], [a1, b1, b2]),
           owns(Player, A1),
           owns(Player, B1),
           owns(Player, B2)),
          Value).
weights(f4750,
    [0.905, 1.128, 1.278, 1.486, 1.223, 1.135, 1.05, 1.027],
    [-0.932, -1.172, -1.342, -1.635, -1.441, -1.426, -1.578, -1.58]).
measured(f4750, [range(0, 8), cost(61), benefit(0.05024)]).
derivation(f4750, and, [f2383, f76], as_above).
derivation(f4750, regress, [f4750], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Player, A1), owns(Player, B1), owns(Player, B2), \+ (legal(Player, _), \+ symmetric([A1, B1, B2], [a1, b1, b2]))), Value))).
derivation(f4750, specialise, [f4750], as_above).
derivation(f4750, and, [f4750, f72], as_above).
derivation(f4750, and, [f4750, f73], as_above).
derivation(f4750, and, [f4750, f76], as_above).
derivation(f4750, and, [f4750, f696], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Player, A1), \+ owns(Opponent, A1), owns(Player, B1), owns(Player, B2)), Value))).
derivation(f4750, and, [f4750, f697], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Player, A1), owns(Player, B1), \+ owns(Opponent, B1), owns(Player, B2)), Value))).
derivation(f4750, and, [f4750, f700], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Player, A1), owns(Player, B1), owns(Player, B2), \+ owns(Opponent, B2)), Value))).
derivation(f4750, and, [f4750, f2046], as_above).
derivation(f4750, and, [f3180, f73], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Player, A1), \+ owns(Opponent, B1), owns(Player, B1), owns(Player, B2)), Value))).
derivation(f4750, and, [f5917, f73], as_above).

f6142(Player, Opponent, Value) :-
    count([Next, Square2],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           neighbor(Square2, Dir2, Next),
           neighbor(Next, Dir2, _)),
          Count),
    Value is sqrt(Count).
weights(f6142,
    [0.68, 0.739, 0.902, 1.388, 1.825, 1.864, 0.704, 0.069],
    [-0.572, -0.588, -0.756, -1.206, -1.696, -1.788, -0.707, -0.226]).
measured(f6142, [range(0, 18.33), cost(49), benefit(0.04546)]).
derivation(f6142, reshape, [f5415], as_above).

f5415(Player, Opponent, Value) :-
    count([Next, Square2],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           neighbor(Square2, Dir2, Next),
           neighbor(Next, Dir2, _)),
          Value).
weights(f5415,
    [-0.038, -0.04, -0.05, -0.07, -0.094, -0.087, 0.005, 0.04],
    [0.039, 0.039, 0.055, 0.073, 0.095, 0.103, 0.054, 0.077]).
measured(f5415, [range(0, 336), cost(49), benefit(0.0442)]).
derivation(f5415, drop, [f4784], as_above).
derivation(f5415, recount, [f5415], (count([Next, Square2, Dir2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), neighbor(Next, Dir2, _)), Value))).
derivation(f5415, recount, [f5415], (count([Next, Square2, Next2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), neighbor(Next, Dir2, Next2)), Value))).

f5162(Player, Opponent, Value) :-
    count([Next],
          (symmetric([E], [e]),
           legal_move(Player, Square),
           neighbor(Square, E, Next),
           owns(Opponent, Next)),
          Count),
    Value is sqrt(Count).
weights(f5162,
    [-0.791, -1.143, -1.216, -0.399, 0.552, 1.396, 1.846, 1.048],
    [0.803, 1.157, 1.18, 0.323, -0.792, -1.689, -2.163, -1.245]).
measured(f5162, [range(0, 4.583), cost(40), benefit(0.04008)]).
derivation(f5162, reshape, [f3523], as_above).
derivation(f5162, recount, [f3544], as_above).
derivation(f5162, expand, [f5162], (count([Next], (symmetric([E], [e]), bs(Square, _, Player), neighbor(Square, E, Next), owns(Opponent, Next)), Count), Value is sqrt(Count))).
derivation(f5162, recount, [f5162], as_above).

f2791(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), legal(Player, A1)), Count),
    Value is sqrt(Count).
weights(f2791,
    [1.059, 1.093, 1.31, 1.596, 1.65, 1.448, 1.371, 1.013],
    [-0.893, -0.878, -1.016, -1.09, -1.036, -0.657, -0.786, -0.921]).
measured(f2791, [range(0, 2), cost(34), benefit(0.03639)]).
derivation(f2791, reshape, [f1356], as_above).
derivation(f2791, regress, [f3163], (count([Square], (legal(Player, Move), symmetric([Square], [a1]), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Count), Value is sqrt(Count))).
derivation(f2791, drop, [f4170], (count([Move], (symmetric([Move], [a1]), legal(Player, Move)), Count), Value is sqrt(Count))).
derivation(f2791, drop, [f4507], (count([Move], (symmetric([Move], [a1]), legal(Player, Move)), Count), Value is sqrt(Count))).
derivation(f2791, expand, [f2791], (count([A1], (symmetric([A1], [a1]), (legal_move(Player, A1) ; pass = A1, \+ can_move(Player))), Count), Value is sqrt(Count))).
derivation(f2791, recount, [f2791], as_above).

f3721(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [c2]) ; symmetric([Square], [d4])),
           owns(Player, Square)),
          Value).
weights(f3721,
    [-0.033, -0.078, -0.113, -0.13, -0.151, -0.162, -0.275, -0.401],
    [0.034, 0.059, 0.076, 0.084, 0.077, 0.142, 0.214, 0.269]).
measured(f3721, [range(0, 12), cost(34), benefit(0.03517)]).
derivation(f3721, or, [f77, f81], as_above).
derivation(f3721, regress, [f3721], (count([Square], ((symmetric([Square], [c2]) ; symmetric([Square], [d4])), owns(Player, Square), \+ (legal(Player, _), \+ symmetric([Square], [c2]), \+ symmetric([Square], [d4]))), Value))).
derivation(f3721, recount, [f3721], as_above).
derivation(f3721, recount, [f4092], as_above).

f4796(Player, Opponent, Value) :-
    count([Next2],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, Next2),
           neighbor(_, Dir2, Next2),
           neighbor(Next2, Dir2, _)),
          Count),
    Value is sqrt(Count).
weights(f4796,
    [0.664, 0.691, 0.549, -0.231, -1.36, -2.247, -2.813, -2.53],
    [-0.669, -0.732, -0.602, 0.166, 1.181, 1.965, 2.5, 2.272]).
measured(f4796, [range(0, 7.483), cost(42), benefit(0.03264)]).
derivation(f4796, reshape, [f4429], as_above).
derivation(f4796, recount, [f4796], as_above).
derivation(f4796, recount, [f5452], as_above).

f4494(Player, Opponent, Value) :-
    count([A1, B1, H1],
          (symmetric([A1, B1, H1], [a1, b1, h1]),
           \+ owns(Player, A1),
           \+ owns(Player, B1),
           owns(Opponent, H1)),
          Value).
weights(f4494,
    [0.229, 0.798, 1.348, 1.58, 1.425, 0.818, 0.356, 0.125],
    [-0.233, -0.795, -1.367, -1.663, -1.622, -1.183, -0.753, -0.412]).
measured(f4494, [range(0, 8), cost(53), benefit(0.03064)]).
derivation(f4494, and, [f2354, f2046], as_above).
derivation(f4494, and, [f6623, f696], as_above).

f2828(Player, Opponent, Value) :-
    count([Ne, Square],
          (symmetric([Ne], [ne]),
           legal_move(Player, Square),
           neighbor(Square, Ne, Next),
           owns(Opponent, Next)),
          Value).
weights(f2828,
    [0.084, 0.06, 0.066, 0.096, 0.24, 0.354, 0.542, 0.718],
    [-0.086, -0.073, -0.079, -0.104, -0.194, -0.204, -0.252, -0.319]).
measured(f2828, [range(0, 32), cost(45), benefit(0.03035)]).
derivation(f2828, specialise, [form(f2739, 3)], as_above).
derivation(f2828, expand, [f2828], (count([Ne, Square], (symmetric([Ne], [ne]), bs(Square, _, Player), neighbor(Square, Ne, Next), owns(Opponent, Next)), Value))).
derivation(f2828, recount, [f2828], (count([Ne, Square, Next], (symmetric([Ne], [ne]), legal_move(Player, Square), neighbor(Square, Ne, Next), owns(Opponent, Next)), Value))).
derivation(f2828, recount, [f3652], (count([Ne, Next], (symmetric([Ne], [ne]), legal_move(Player, Square), neighbor(Square, Ne, Next), owns(Opponent, Next)), Value))).
derivation(f2828, recount, [f3652], (count([Square, Next], (symmetric([Ne], [ne]), legal_move(Player, Square), neighbor(Square, Ne, Next), owns(Opponent, Next)), Value))).
derivation(f2828, recount, [f3650], as_above).

f2818(Player, Opponent, Value) :-
    count([Move], ((symmetric([Move], [a1]) ; symmetric([Move], [d3])), legal(Player, Move)), Value).
weights(f2818,
    [0.164, 0.15, 0.23, 0.4, 0.597, 0.929, 0.945, 1.321],
    [-0.156, -0.127, -0.192, -0.345, -0.484, -0.763, -0.753, -1.155]).
measured(f2818, [range(0, 6), cost(34), benefit(0.02997)]).
derivation(f2818, or, [f1356, f1361], as_above).
derivation(f2818, expand, [f2818], (count([Square], ((symmetric([Square], [a1]) ; symmetric([Square], [d3])), (legal_move(Player, Square) ; pass = Square, \+ can_move(Player))), Value))).
derivation(f2818, recount, [f2818], as_above).

f3612(Player, Opponent, Value) :-
    count([C3], (symmetric([D2, C3], [d2, c3]), legal_move(Player, D2)), Value).
weights(f3612,
    [0.052, 0.071, 0.094, 0.145, 0.243, 0.384, 0.495, 0.521],
    [-0.077, -0.056, -0.065, -0.092, -0.162, -0.322, -0.404, -0.38]).
measured(f3612, [range(0, 4), cost(38), benefit(0.0283)]).
derivation(f3612, specialise, [form(f2738, 3)], (count([B2], (symmetric([B2], [b2]), legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, B2)), Value))).
derivation(f3612, specialise, [f4429], (count([B2], (symmetric([B2], [b2]), legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, B2), neighbor(_, Dir2, B2), neighbor(B2, Dir2, _)), Value))).
derivation(f3612, specialise, [f4139], as_above).

f4788(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           neighbor(_, Dir2, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir2, _)),
          Count),
    Value is sqrt(Count).
weights(f4788,
    [-1.475, -2.315, -3.051, -3.311, -3.323, -2.757, -1.365, -0.874],
    [1.46, 2.282, 3.012, 3.21, 3.152, 2.557, 1.282, 0.992]).
measured(f4788, [range(0, 5.292), cost(44), benefit(0.02811)]).
derivation(f4788, reshape, [f4174], as_above).
derivation(f4788, recount, [f4788], as_above).
derivation(f4788, drop, [f4184], as_above).

f722(Player, Opponent, Value) :-
    count([Square, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player)), Value).
weights(f722,
    [-0.003, -0.004, -0.002, 0.0, 0.005, 0.009, 0.015, 0.024],
    [0.005, 0.006, 0.005, 0.004, 0.001, -0.002, -0.006, -0.016]).
measured(f722, [range(8, 1017), cost(177), benefit(0.02658)]).
derivation(f722, recount, [form(f106, 3)], as_above).
derivation(f722, drop, [f487], as_above).
derivation(f722, expand, [f722], (count([Square, End], (neighbor(Square, Dir, Next), (Next = End ; neighbor(Next, Dir, Next2), span(Next2, End, Dir, Player)), owns(Player, Next)), Value))).
derivation(f722, recount, [f722], (count([Square, Dir, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player)), Value))).
derivation(f722, recount, [f722], (count([Square, Next, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player)), Value))).
derivation(f722, drop, [f918], as_above).
derivation(f722, recount, [form(f5, 16)], as_above).
derivation(f722, recount, [form(f5, 27)], (count([Begin, Next], (span(Begin, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f722, drop, [f1601], as_above).
derivation(f722, drop, [f1602], as_above).
derivation(f722, recount, [form(f106, 13)], (count([Begin, Next], (span(Begin, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f722, recount, [f721], (count([Square, Dir, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player)), Value))).
derivation(f722, recount, [form(f721, 2)], (count([Square, Next, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player)), Value))).

f2604(Player, Opponent, Value) :-
    count([A1, C1, B2],
          (symmetric([A1, C1, B2], [a1, c1, b2]),
           owns(Player, A1),
           owns(Player, C1),
           owns(Player, B2)),
          Value).
weights(f2604,
    [0.449, 0.616, 0.78, 0.898, 1.004, 0.879, 0.903, 0.963],
    [-0.447, -0.573, -0.697, -0.723, -0.764, -0.533, -0.627, -0.926]).
measured(f2604, [range(0, 8), cost(49), benefit(0.02492)]).
derivation(f2604, and, [f1746, f72], as_above).
derivation(f2604, regress, [f2604], (count([A1, C1, B2], (symmetric([A1, C1, B2], [a1, c1, b2]), owns(Player, A1), owns(Player, C1), owns(Player, B2), \+ (legal(Player, _), \+ symmetric([A1, C1, B2], [a1, c1, b2]))), Value))).
derivation(f2604, specialise, [f2604], as_above).
derivation(f2604, and, [f2604, f72], as_above).
derivation(f2604, and, [f2604, f74], as_above).
derivation(f2604, and, [f2604, f76], as_above).
derivation(f2604, and, [f2604, f696], (count([A1, C1, B2], (symmetric([A1, C1, B2], [a1, c1, b2]), owns(Player, A1), \+ owns(Opponent, A1), owns(Player, C1), owns(Player, B2)), Value))).
derivation(f2604, and, [f2604, f698], (count([A1, C1, B2], (symmetric([A1, C1, B2], [a1, c1, b2]), owns(Player, A1), owns(Player, C1), \+ owns(Opponent, C1), owns(Player, B2)), Value))).
derivation(f2604, and, [f2604, f700], (count([A1, C1, B2], (symmetric([A1, C1, B2], [a1, c1, b2]), owns(Player, A1), owns(Player, C1), owns(Player, B2), \+ owns(Opponent, B2)), Value))).
derivation(f2604, and, [f2604, f2046], as_above).
derivation(f2604, and, [f5917, f74], as_above).

f3652(Player, Opponent, Value) :-
    count([Next],
          (symmetric([Ne], [ne]),
           legal_move(Player, Square),
           neighbor(Square, Ne, Next),
           owns(Opponent, Next)),
          Value).
weights(f3652,
    [0.034, 0.075, 0.064, 0.122, -0.081, -0.288, -0.831, -1.271],
    [-0.047, -0.085, -0.07, -0.113, 0.014, 0.069, 0.474, 0.713]).
measured(f3652, [range(0, 20), cost(52), benefit(0.02476)]).
derivation(f3652, recount, [f2828], as_above).
derivation(f3652, expand, [f3652], (count([Next], (symmetric([Ne], [ne]), bs(Square, _, Player), neighbor(Square, Ne, Next), owns(Opponent, Next)), Value))).
derivation(f3652, recount, [f3652], as_above).
derivation(f3652, recount, [f3650], as_above).

f4149(Player, Opponent, Value) :-
    count([Square],
          (symmetric([D2], [d2]),
           legal_move(Player, Square),
           neighbor(Square, _, D2)),
          Count),
    Value is sqrt(Count).
weights(f4149,
    [1.093, 1.413, 1.772, 1.948, 1.888, 1.832, 1.541, 1.186],
    [-1.042, -1.327, -1.6, -1.773, -1.739, -1.691, -1.634, -1.488]).
measured(f4149, [range(0, 4.243), cost(34), benefit(0.02335)]).
derivation(f4149, reshape, [f3599], as_above).
derivation(f4149, expand, [f4149], (count([Square], (symmetric([D2], [d2]), bs(Square, _, Player), neighbor(Square, _, D2)), Count), Value is sqrt(Count))).
derivation(f4149, recount, [f4149], as_above).

f5205(Player, Opponent, Value) :-
    count([A1, C2],
          (symmetric([A1, C2], [a1, c2]),
           owns(Player, A1),
           \+ owns(Player, C2),
           \+ owns(Opponent, C2)),
          Value).
weights(f5205,
    [-0.744, -0.79, -0.807, -0.854, -0.636, -0.258, 0.18, 0.753],
    [0.756, 0.805, 0.852, 0.889, 0.636, 0.305, -0.297, -0.876]).
measured(f5205, [range(0, 3), cost(73), benefit(0.0218)]).
derivation(f5205, and, [f2937, f701], as_above).
derivation(f5205, and, [f5205, f72], as_above).
derivation(f5205, and, [f5205, f696], (count([A1, C2], (symmetric([A1, C2], [a1, c2]), owns(Player, A1), \+ owns(Opponent, A1), \+ owns(Player, C2), \+ owns(Opponent, C2)), Value))).
derivation(f5205, and, [f5205, f701], (count([A1, C2], (symmetric([A1, C2], [a1, c2]), owns(Player, A1), \+ owns(Opponent, C2), \+ owns(Player, C2)), Value))).
derivation(f5205, and, [f5205, f2046], as_above).

f5354(Player, Opponent, Value) :-
    count([Next],
          (symmetric([Ne], [ne]),
           legal_move(Player, Square),
           neighbor(Square, Ne, Next)),
          Count),
    Value is sqrt(Count).
weights(f5354,
    [-0.187, -0.208, -0.317, -0.56, -1.346, -2.069, -1.983, -2.031],
    [0.126, 0.136, 0.186, 0.357, 1.111, 1.798, 1.563, 1.568]).
measured(f5354, [range(0, 7.211), cost(39), benefit(0.02106)]).
derivation(f5354, reshape, [f4139], as_above).
derivation(f5354, expand, [f5354], (count([Next], (symmetric([Ne], [ne]), bs(Square, _, Player), neighbor(Square, Ne, Next)), Count), Value is sqrt(Count))).
derivation(f5354, recount, [f5354], as_above).
derivation(f5354, drop, [f4144], as_above).
derivation(f5354, recount, [f5460], as_above).

f6758(Player, Opponent, Value) :-
    count([A1, B1, G1],
          (symmetric([A1, B1, G1], [a1, b1, g1]),
           owns(Opponent, A1),
           \+ owns(Player, B1),
           \+ owns(Player, G1)),
          Value).
weights(f6758,
    [-0.138, -0.303, -0.523, -0.728, -0.787, -0.72, -0.185, 0.481],
    [0.122, 0.294, 0.528, 0.737, 0.83, 0.773, 0.199, -0.464]).
measured(f6758, [range(0, 8), cost(53), benefit(0.01954)]).
derivation(f6758, and, [f6623, f697], as_above).

f4744(Player, Opponent, Value) :-
    count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1)), Count),
    (Count >= 1 -> Value = 1 ; Value = 0).
weights(f4744,
    [0.433, 0.399, 0.422, 0.428, 0.366, 0.042, -0.979, -1.693],
    [-0.426, -0.381, -0.409, -0.391, -0.261, 0.038, 1.04, 1.88]).
measured(f4744, [range(0, 1), cost(39), benefit(0.01784)]).
derivation(f4744, reshape, [f2383], as_above).

f918(Player, Opponent, Value) :-
    count([D1, Square],
          (symmetric([D1], [d1]),
           neighbor(Square, Dir, Next),
           span(Next, D1, Dir, Player)),
          Value).
weights(f918,
    [0.045, 0.041, 0.037, 0.03, 0.022, 0.005, -0.028, -0.044],
    [-0.047, -0.045, -0.045, -0.041, -0.037, -0.022, -0.006, -0.006]).
measured(f918, [range(0, 125), cost(136), benefit(0.01721)]).
derivation(f918, specialise, [f722], as_above).
derivation(f918, recount, [f918], (count([D1, Square, Dir], (symmetric([D1], [d1]), neighbor(Square, Dir, Next), span(Next, D1, Dir, Player)), Value))).
derivation(f918, recount, [f918], (count([D1, Square, Next], (symmetric([D1], [d1]), neighbor(Square, Dir, Next), span(Next, D1, Dir, Player)), Value))).

f2814(Player, Opponent, Value) :-
    count([Move], ((symmetric([Move], [a1]) ; symmetric([Move], [b1])), legal(Player, Move)), Value).
weights(f2814,
    [0.407, 0.427, 0.455, 0.457, 0.495, 0.454, 0.315, 0.153],
    [-0.364, -0.376, -0.389, -0.422, -0.47, -0.516, -0.35, -0.091]).
measured(f2814, [range(0, 8), cost(34), benefit(0.01696)]).
derivation(f2814, or, [f1356, f1357], as_above).
derivation(f2814, expand, [f2814], (count([Square], ((symmetric([Square], [a1]) ; symmetric([Square], [b1])), (legal_move(Player, Square) ; pass = Square, \+ can_move(Player))), Value))).
derivation(f2814, recount, [f2814], as_above).

f6376(Player, Opponent, Value) :-
    count([A1],
          (symmetric([A1], [a1]),
           owns(Opponent, A1),
           neighbor(A1, _, Next),
           owns(Opponent, Next)),
          Value).
weights(f6376,
    [-0.274, -0.316, -0.487, -0.629, -1.075, -1.603, -1.434, -1.483],
    [0.25, 0.281, 0.428, 0.586, 1.022, 1.504, 1.191, 1.201]).
measured(f6376, [range(0, 4), cost(50), benefit(0.01404)]).
derivation(f6376, specialise, [form(f619, 3)], (count([A1], (symmetric([A1], [a1]), owns(Opponent, A1), neighbor(A1, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6376, drop, [f6376], as_above).
derivation(f6376, recount, [f6376], (count([A1], (symmetric([A1], [a1]), owns(Opponent, A1), neighbor(A1, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).

f4429(Player, Opponent, Value) :-
    count([Next2],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, Next2),
           neighbor(_, Dir2, Next2),
           neighbor(Next2, Dir2, _)),
          Value).
weights(f4429,
    [-0.056, -0.05, -0.024, 0.054, 0.2, 0.314, 0.349, 0.231],
    [0.058, 0.06, 0.033, -0.041, -0.168, -0.23, -0.231, -0.242]).
measured(f4429, [range(0, 56), cost(42), benefit(0.01393)]).
derivation(f4429, drop, [f3623], as_above).
derivation(f4429, recount, [f4429], as_above).

f4144(Player, Opponent, Value) :-
    count([Next],
          (symmetric([Ne], [ne]),
           legal_move(Player, Square),
           neighbor(Square, Ne, Next),
           owns(Opponent, Next)),
          Count),
    Value is sqrt(Count).
weights(f4144,
    [-0.582, -0.786, -0.909, -1.388, -0.983, -0.906, -0.2, 0.505],
    [0.617, 0.781, 0.885, 1.253, 0.831, 0.626, 0.014, -0.6]).
measured(f4144, [range(0, 4.472), cost(52), benefit(0.01204)]).
derivation(f4144, reshape, [f3652], as_above).
derivation(f4144, recount, [f3671], as_above).
derivation(f4144, expand, [f4144], (count([Next], (symmetric([Ne], [ne]), bs(Square, _, Player), neighbor(Square, Ne, Next), owns(Opponent, Next)), Count), Value is sqrt(Count))).
derivation(f4144, recount, [f4144], as_above).

f4194(Player, Opponent, Value) :-
    count([C1],
          (symmetric([C1], [c1]),
           legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, C1)),
          Count),
    Value is sqrt(Count).
weights(f4194,
    [0.152, 0.092, -0.017, -0.199, -0.544, -1.093, -1.113, -1.321],
    [-0.009, 0.034, 0.13, 0.373, 0.825, 1.154, 1.378, 1.646]).
measured(f4194, [range(0, 2.828), cost(42), benefit(0.009225)]).
derivation(f4194, reshape, [f3610], as_above).
derivation(f4194, expand, [f4194], (count([C1], (symmetric([C1], [c1]), bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, C1)), Count), Value is sqrt(Count))).
derivation(f4194, recount, [f4194], as_above).

f6068(Player, Opponent, Value) :-
    count([A1, B1, B2],
          (symmetric([A1, B1, B2], [a1, b1, b2]),
           owns(Opponent, A1),
           \+ owns(Player, B1),
           owns(Opponent, B2)),
          Count),
    Value is sqrt(Count).
weights(f6068,
    [0.8, 1.231, 1.577, 1.612, 1.398, 0.611, -0.062, -0.493],
    [-0.799, -1.226, -1.591, -1.625, -1.423, -0.597, 0.46, 0.935]).
measured(f6068, [range(0, 2.828), cost(49), benefit(0.008061)]).
derivation(f6068, reshape, [f3180], as_above).
derivation(f6068, regress, [f6068], (count([A1, B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Opponent, A1), \+ owns(Player, B1), owns(Opponent, B2), \+ (legal(Opponent, _), \+ symmetric([A1, B1, B2], [a1, b1, b2]))), Count), Value is sqrt(Count))).
derivation(f6068, recount, [f6068], (count([B1, B2], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Opponent, A1), \+ owns(Player, B1), owns(Opponent, B2)), Count), Value is sqrt(Count))).
derivation(f6068, recount, [f6068], (count([B1], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Opponent, A1), \+ owns(Player, B1), owns(Opponent, B2)), Count), Value is sqrt(Count))).
derivation(f6068, recount, [f6068], (count([A1, B1], (symmetric([A1, B1, B2], [a1, b1, b2]), owns(Opponent, A1), \+ owns(Player, B1), owns(Opponent, B2)), Count), Value is sqrt(Count))).

f2402(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [a1])),
           owns(Player, Square)),
          Value).
weights(f2402,
    [0.022, -0.122, -0.35, -0.743, -1.075, -1.409, -1.72, -1.698],
    [0.027, 0.18, 0.407, 0.78, 1.069, 1.386, 1.742, 1.778]).
measured(f2402, [range(0, 12), cost(34), benefit(0.006947)]).
derivation(f2402, or, [f73, f72], as_above).
derivation(f2402, regress, [f2402], (count([Square], ((symmetric([Square], [b1]) ; symmetric([Square], [a1])), owns(Player, Square), \+ (legal(Player, _), \+ symmetric([Square], [b1]), \+ symmetric([Square], [a1]))), Value))).
derivation(f2402, recount, [f2402], as_above).
derivation(f2402, recount, [f2753], as_above).

f2371(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [a1])),
           \+ owns(Player, Square)),
          Value).
weights(f2371,
    [-0.022, 0.122, 0.35, 0.743, 1.075, 1.409, 1.72, 1.698],
    [-0.027, -0.18, -0.407, -0.78, -1.069, -1.386, -1.742, -1.778]).
measured(f2371, [range(0, 12), cost(34), benefit(0.006947)]).
derivation(f2371, or, [f697, f696], as_above).
derivation(f2371, regress, [f2371], (count([Square], ((symmetric([Square], [b1]) ; symmetric([Square], [a1])), \+ owns(Player, Square), \+ (legal(Opponent, _), \+ symmetric([Square], [b1]), \+ symmetric([Square], [a1]))), Value))).
derivation(f2371, recount, [f2371], as_above).

f4549(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [a1])),
           \+ owns(Player, Square)),
          Count),
    Value is sqrt(Count).
weights(f4549,
    [0.035, 0.152, 0.387, 0.895, 1.668, 2.575, 2.51, 1.546],
    [-0.041, -0.16, -0.398, -0.914, -1.691, -2.624, -2.636, -1.654]).
measured(f4549, [range(0, 3.464), cost(34), benefit(0.004023)]).
derivation(f4549, reshape, [f2371], as_above).
derivation(f4549, regress, [f4549], (count([Square], ((symmetric([Square], [b1]) ; symmetric([Square], [a1])), \+ owns(Player, Square), \+ (legal(Opponent, _), \+ symmetric([Square], [b1]), \+ symmetric([Square], [a1]))), Count), Value is sqrt(Count))).
derivation(f4549, recount, [f4549], as_above).

% ---- Inactive features that have a known name, or that led to the others

f3(Player, Opponent, Value) :-
    count([], can_move(Player), Value).
measured(f3, [range(0, 1), cost(34), benefit(0.001022)]).
derivation(f3, goal, [], as_above).
derivation(f3, expand, [f3], (count([], legal_move(Player, _), Value))).
derivation(f3, recount, [f4], (count([], legal_move(Player, _), Value))).
derivation(f3, expand, [form(f3, 2)], (count([], bs(_, _, Player), Value))).
derivation(f3, recount, [form(f4, 2)], (count([], bs(_, _, Player), Value))).
derivation(f3, expand, [form(f3, 4)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, recount, [f15], (count([], bs(_, _, Player), Value))).
derivation(f3, recount, [form(f4, 5)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, recount, [f10], (count([], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 12)], (count([], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f3, recount, [f57], (count([], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 15)], (count([], (legal(Player, Move), square(Move)), Value))).
derivation(f3, recount, [form(f57, 3)], (count([], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f57, 4)], (count([], (legal(Player, Move), flips(Player, Move, _)), Value))).
derivation(f3, expand, [form(f3, 10)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f3, drop, [form(f3, 10)], (count([], (legal(Player, Move), square(Move)), Value))).
derivation(f3, expand, [form(f3, 11)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f3, expand, [form(f3, 11)], (count([], (legal(Player, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2), \+ owns(Player, End)), Value))).
derivation(f3, drop, [form(f3, 11)], (count([], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 17)], (count([], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [f26], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, reshape, [f26], (count([Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [form(f57, 7)], (count([], flips(Player, _, _), Value))).
derivation(f3, reshape, [form(f57, 7)], (count([Square], flips(Player, _, Square), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f58], (count([Square], (legal(Player, Move), (Move = Square ; flips(Player, Move, Square)), \+ owns(Player, Square)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [form(f10, 2)], (count([], (legal(Player, Move), (square(Move) ; flips(Player, Move, _))), Value))).
derivation(f3, reshape, [form(f10, 2)], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square))), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [form(f10, 2)], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square))), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [form(f67, 5)], (count([Move, Square], flips(Player, Move, Square), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f27], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, reshape, [f27], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f28], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, reshape, [f28], (count([End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [form(f14, 9)], (count([Dir, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [form(f15, 4)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, reshape, [form(f15, 4)], (count([Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, and, [f3, f13], (count([], (can_move(Player), blank(_)), Value))).
derivation(f3, expand, [form(f3, 37)], (count([], (legal_move(Player, _), blank(_)), Value))).
derivation(f3, drop, [form(f3, 37)], as_above).
derivation(f3, expand, [form(f3, 38)], (count([], (bs(_, _, Player), blank(_)), Value))).
derivation(f3, drop, [form(f3, 38)], (count([], legal_move(Player, _), Value))).
derivation(f3, recount, [f707], (count([], (can_move(Player), blank(_)), Value))).
derivation(f3, expand, [form(f3, 40)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, drop, [form(f3, 40)], (count([], bs(_, _, Player), Value))).
derivation(f3, recount, [form(f4, 36)], (count([], (legal_move(Player, _), blank(_)), Value))).
derivation(f3, recount, [form(f707, 2)], (count([], (legal_move(Player, _), blank(_)), Value))).
derivation(f3, recount, [form(f4, 37)], (count([], (bs(_, _, Player), blank(_)), Value))).
derivation(f3, recount, [form(f15, 15)], (count([], (bs(_, _, Player), blank(_)), Value))).
derivation(f3, expand, [form(f3, 12)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square)), Value))).
derivation(f3, expand, [form(f3, 13)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2), \+ owns(Player, End)), Value))).
derivation(f3, drop, [form(f3, 13)], (count([], flips(Player, _, _), Value))).
derivation(f3, expand, [form(f3, 14)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, _)), Value))).
derivation(f3, expand, [form(f3, 14)], (count([], (legal(Player, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, drop, [form(f3, 14)], (count([], flips(Player, _, _), Value))).
derivation(f3, recount, [form(f4, 20)], (count([], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 21)], (count([], (legal(Player, Move), flips(Player, Move, _)), Value))).
derivation(f3, drop, [form(f3, 9)], (count([], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f3, expand, [form(f3, 23)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, expand, [form(f3, 26)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), (square(Square) ; flips(Player, Square, _))), Value))).
derivation(f3, drop, [form(f3, 26)], (count([], (legal(Player, Move), flips(Player, Move, _)), Value))).
derivation(f3, recount, [form(f4, 13)], (count([], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 28)], (count([], flips(Player, _, _), Value))).
derivation(f3, recount, [form(f4, 30)], (count([], (legal(Player, Move), (square(Move) ; flips(Player, Move, _))), Value))).
derivation(f3, recount, [form(f57, 6)], (count([], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f3, recount, [form(f4, 14)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 88)], (count([], (legal_move(Player, Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 91)], (count([], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f3, expand, [form(f3, 66)], (count([], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f3, drop, [form(f3, 66)], (count([], legal_move(Player, _), Value))).
derivation(f3, expand, [form(f3, 67)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), \+ owns(Player, Square)), Value))).
derivation(f3, drop, [form(f3, 67)], (count([], bs(_, _, Player), Value))).
derivation(f3, recount, [form(f15, 35)], (count([], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f28, 6)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), owns(Opponent, End)), Value))).
derivation(f3, reshape, [f4], (count([Square], legal_move(Player, Square), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [form(f4, 101)], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 102)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 103)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 104)], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 105)], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, expand, [form(f3, 75)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [form(f3, 75)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 109)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 110)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 111)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, recount, [form(f4, 114)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 115)], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, recount, [form(f4, 119)], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f3, reshape, [f2749], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f2749], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [form(f2739, 3)], (count([Square, Dir], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [form(f2737, 3)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, reshape, [form(f2737, 3)], (count([Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [form(f2737, 3)], (count([Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [form(f2751, 4)], (count([], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f3, reshape, [form(f2751, 4)], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [form(f2751, 4)], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f2717], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [f2718], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [f2719], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [f2721], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, expand, [form(f3, 76)], (count([], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f3, drop, [form(f3, 76)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, expand, [form(f3, 77)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [form(f3, 77)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, expand, [form(f3, 78)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [form(f3, 78)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, expand, [form(f3, 79)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, drop, [form(f3, 79)], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, recount, [form(f4, 129)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f4, 130)], (count([], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, recount, [form(f4, 134)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [form(f4, 140)], (count([], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [form(f4, 147)], (count([], (legal_move(Player, Square), blank(Square)), Value))).
derivation(f3, recount, [form(f15, 42)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2717, 2)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2718, 2)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2719, 2)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [form(f2721, 2)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [form(f2721, 3)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [f2736], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [f2737], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [f2738], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [f2740], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, recount, [f2741], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, drop, [f2744], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f3, expand, [form(f3, 82)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f3, drop, [form(f3, 82)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, expand, [form(f3, 83)], (count([], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f3, drop, [form(f3, 83)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, expand, [form(f3, 84)], (count([], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f3, drop, [form(f3, 84)], (count([], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, expand, [form(f3, 85)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [form(f3, 85)], (count([], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f3, expand, [form(f3, 86)], (count([], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, drop, [form(f3, 86)], (count([], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f3, expand, [form(f3, 87)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f3, drop, [form(f3, 87)], (count([], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [form(f4, 169)], (count([], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [form(f4, 176)], (count([], (bs(Square, _, Player), blank(Square)), Value))).
derivation(f3, recount, [form(f15, 43)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f15, 44)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, reshape, [f2784], (count([E, Square], (symmetric([E], [e]), legal_move(Player, Square), blank(Square), neighbor(Square, E, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f2784], (count([E, Square], (symmetric([E], [e]), legal_move(Player, Square), blank(Square), neighbor(Square, E, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [form(f2738, 3)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, reshape, [form(f2738, 3)], (count([Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [form(f2738, 3)], (count([Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [form(f2718, 2)], (count([Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f2982], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f3, recount, [f3235], (count([], (legal_move(Player, Square), neighbor(Square, _, _)), Count), Value is sqrt(Count))).
derivation(f3, recount, [form(f15, 45)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, recount, [form(f2717, 4)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2718, 4)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2719, 4)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [form(f2721, 4)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2736, 2)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2736, 3)], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2737, 2)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2738, 2)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2740, 2)], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, recount, [form(f2741, 2)], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, drop, [form(f2744, 4)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f3, drop, [form(f2744, 5)], (count([], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [f2750], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [f2751], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f3, reshape, [form(f2741, 2)], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f3238], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), blank(Square2), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Value))).
derivation(f3, reshape, [f3238], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), blank(Square2), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f3635], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f3, expand, [form(f3, 109)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f3, drop, [form(f3, 109)], (count([], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f3, expand, [form(f3, 110)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f3, drop, [form(f3, 110)], (count([], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f3, expand, [form(f3, 111)], (count([], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square)), Value))).
derivation(f3, drop, [form(f3, 111)], (count([], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f3, expand, [form(f3, 113)], (count([], (bs(Square, _, Player), blank(Square)), Value))).
derivation(f3, drop, [form(f3, 113)], (count([], legal_move(Player, _), Value))).
derivation(f3, recount, [form(f4, 108)], (count([], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f3, recount, [form(f15, 47)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f15, 48)], (count([], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f3, recount, [form(f15, 49)], (count([], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [form(f57, 2)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f3, recount, [form(f57, 15)], (count([], (flips(Player, _, Square), owns(Opponent, Square)), Value))).
derivation(f3, recount, [form(f57, 36)], (count([], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f3, recount, [f4174], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(_, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Value))).
derivation(f3, reshape, [f4174], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(_, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f4429], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), neighbor(_, Dir2, Next2), neighbor(Next2, Dir2, _)), Value))).
derivation(f3, reshape, [f4429], (count([Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), neighbor(_, Dir2, Next2), neighbor(Next2, Dir2, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f4429], (count([Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), neighbor(_, Dir2, Next2), neighbor(Next2, Dir2, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [form(f57, 42)], (count([], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f3, recount, [form(f57, 44)], (count([], (legal_move(Player, Square), flips(Player, Square, _)), Value))).
derivation(f3, expand, [form(f3, 183)], (count([], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f3, expand, [form(f3, 183)], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2), \+ owns(Player, End)), Value))).
derivation(f3, drop, [form(f3, 183)], (count([], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 283)], (count([], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f3, recount, [form(f57, 47)], (count([], (bs(Square, _, Player), flips(Player, Square, _)), Value))).
derivation(f3, recount, [f4139], (count([], (symmetric([Ne], [ne]), legal_move(Player, Square), neighbor(Square, Ne, _)), Value))).
derivation(f3, reshape, [f4139], (count([Next], (symmetric([Ne], [ne]), legal_move(Player, Square), neighbor(Square, Ne, Next)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f4784], (count([Next, Square2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f4784], (count([Next, Square2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f4796], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), neighbor(_, Dir2, Next2), neighbor(Next2, Dir2, _)), Count), Value is sqrt(Count))).
derivation(f3, recount, [f4788], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(_, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Count), Value is sqrt(Count))).
derivation(f3, recount, [f4540], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f3, drop, [form(f1020, 2)], (count([], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f3, drop, [form(f1104, 4)], (count([], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f3, recount, [form(f2736, 8)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2737, 4)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, recount, [form(f2738, 8)], (count([], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f3, drop, [form(f2744, 7)], (count([], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [f4785], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(_, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Value))).
derivation(f3, reshape, [f4785], (count([Square2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f4785], (count([Square2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f5415], (count([Next, Square2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), neighbor(Next, Dir2, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f3, reshape, [f5415], (count([Next, Square2], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Square2, Dir2, Next), neighbor(Next, Dir2, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f3, recount, [f5354], (count([], (symmetric([Ne], [ne]), legal_move(Player, Square), neighbor(Square, Ne, _)), Count), Value is sqrt(Count))).
derivation(f3, recount, [f4184], (count([], (legal_move(Player, Square), neighbor(Square, _, Next), blank(Square2), neighbor(Square2, Dir2, Next), owns(Opponent, Next), neighbor(Next, Dir2, _)), Count), Value is sqrt(Count))).
derivation(f3, recount, [f3619], (count([], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f3, drop, [f5895], (count([], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f3, drop, [f5897], (count([], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f3, drop, [f6713], (count([], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f3, drop, [f6715], (count([], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f3, expand, [form(f3, 64)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), owns(Opponent, Square2)), Value))).
derivation(f3, expand, [form(f3, 64)], (count([], (legal(Player, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2), owns(Opponent, End)), Value))).
derivation(f3, drop, [form(f3, 64)], (count([], (flips(Player, _, Square), owns(Opponent, Square)), Value))).
derivation(f3, expand, [form(f3, 138)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, drop, [form(f3, 138)], (count([], bs(_, _, Player), Value))).
derivation(f3, expand, [form(f3, 139)], (count([], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square)), Value))).
derivation(f3, drop, [form(f3, 139)], (count([], bs(_, _, Player), Value))).
derivation(f3, drop, [form(f3, 189)], (count([], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f3, expand, [form(f3, 190)], (count([], (bs(Square, _, Player), flips(Player, Square, _)), Value))).
derivation(f3, expand, [form(f3, 190)], (count([], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, drop, [form(f3, 190)], (count([], flips(Player, _, _), Value))).
derivation(f3, recount, [form(f4, 18)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square)), Value))).
derivation(f3, recount, [form(f4, 82)], (count([], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f3, recount, [form(f4, 86)], (count([], ((bs(Square, _, Player) ; pass = Square, \+ can_move(Player)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 87)], (count([], ((legal_move(Player, Square) ; pass = Square, \+ legal_move(Player, _)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 89)], (count([], ((legal_move(Player, Square) ; pass = Square), square(Square), \+ owns(Player, Square)), Value))).
derivation(f3, recount, [form(f4, 132)], (count([], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f3, recount, [form(f4, 136)], (count([], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f3, recount, [form(f4, 287)], (count([], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f3, recount, [form(f4, 288)], (count([], (legal_move(Player, Square), flips(Player, Square, _)), Value))).
derivation(f3, recount, [f7403], (count([], (owns(Opponent, _), can_move(Player)), Value))).
derivation(f3, recount, [form(f7403, 2)], (count([], (owns(Opponent, _), legal_move(Player, _)), Value))).
derivation(f3, expand, [form(f3, 241)], (count([], (owns(Opponent, _), legal_move(Player, _)), Value))).
derivation(f3, drop, [form(f3, 241)], as_above).
derivation(f3, expand, [form(f3, 242)], (count([], (owns(Opponent, _), bs(_, _, Player)), Value))).
derivation(f3, drop, [form(f3, 242)], (count([], legal_move(Player, _), Value))).
derivation(f3, recount, [form(f4, 364)], (count([], (owns(Opponent, _), legal_move(Player, _)), Value))).
derivation(f3, expand, [form(f3, 245)], (count([], (owns(Opponent, _), blank(Square2), neighbor(Square2, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, drop, [form(f3, 245)], (count([], bs(_, _, Player), Value))).
derivation(f3, recount, [form(f4, 366)], (count([], (owns(Opponent, _), bs(_, _, Player)), Value))).
derivation(f3, recount, [form(f15, 57)], (count([], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f3, recount, [form(f15, 58)], (count([], (bs(Square, _, Player), blank(Square)), Value))).

f4(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
measured(f4, [range(0, 21), cost(34), benefit(-0.3839), known_as('MOVES')]).
derivation(f4, goal, [], as_above).
derivation(f4, expand, [f4], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [f4], as_above).
derivation(f4, recount, [form(f3, 2)], as_above).
derivation(f4, expand, [form(f4, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f4, 2)], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [form(f3, 4)], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [f14], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [f15], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [form(f4, 5)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f3, 6)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, drop, [f10], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f4, recount, [f10], (count([Move], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 12)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 12)], (count([Move], (legal(Player, Move), square(Move)), Value))).
derivation(f4, recount, [form(f4, 12)], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f4, recount, [f57], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 15)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square)), Value))).
derivation(f4, recount, [form(f4, 15)], (count([Move], (legal(Player, Move), square(Move)), Value))).
derivation(f4, recount, [form(f57, 3)], (count([Move], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f57, 4)], (count([Move], (legal(Player, Move), flips(Player, Move, _)), Value))).
derivation(f4, recount, [form(f3, 10)], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f4, recount, [form(f3, 11)], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 17)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, drop, [form(f4, 17)], (count([Move], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 17)], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [f26], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f57, 7)], (count([Move], flips(Player, Move, _), Value))).
derivation(f4, drop, [form(f10, 2)], (count([Move], (legal(Player, Move), square(Move)), Value))).
derivation(f4, recount, [form(f10, 2)], (count([Move], (legal(Player, Move), (square(Move) ; flips(Player, Move, _))), Value))).
derivation(f4, recount, [form(f67, 5)], (count([Move], flips(Player, Move, _), Value))).
derivation(f4, recount, [f27], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [f28], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 9)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f15, 4)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f3, 38)], (count([Square], (legal_move(Player, Square), blank(_)), Value))).
derivation(f4, recount, [form(f3, 40)], (count([Square], (bs(Square, _, Player), blank(_)), Value))).
derivation(f4, expand, [form(f4, 36)], (count([Square], (bs(Square, _, Player), blank(_)), Value))).
derivation(f4, drop, [form(f4, 36)], as_above).
derivation(f4, recount, [form(f4, 36)], (count([Square], (legal_move(Player, Square), blank(_)), Value))).
derivation(f4, recount, [form(f707, 2)], (count([Square], (legal_move(Player, Square), blank(_)), Value))).
derivation(f4, recount, [form(f14, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, expand, [form(f4, 37)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, drop, [form(f4, 37)], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [form(f4, 37)], (count([Square], (bs(Square, _, Player), blank(_)), Value))).
derivation(f4, recount, [form(f15, 15)], (count([Square], (bs(Square, _, Player), blank(_)), Value))).
derivation(f4, recount, [form(f14, 4)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 5)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 6)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [f67], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [f711], as_above).
derivation(f4, recount, [f711], (count([Square], (legal_move(Player, Square), blank(_)), Value))).
derivation(f4, recount, [form(f3, 12)], (count([Move], (legal(Player, Move), square(Move)), Value))).
derivation(f4, recount, [form(f3, 13)], (count([Move], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f3, 14)], (count([Move], (legal(Player, Move), flips(Player, Move, _)), Value))).
derivation(f4, drop, [form(f4, 20)], (count([Move], flips(Player, Move, _), Value))).
derivation(f4, recount, [form(f4, 20)], (count([Move], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 21)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, _)), Value))).
derivation(f4, drop, [form(f4, 21)], (count([Move], flips(Player, Move, _), Value))).
derivation(f4, recount, [form(f4, 21)], (count([Move], (legal(Player, Move), flips(Player, Move, _)), Value))).
derivation(f4, recount, [form(f14, 22)], (count([Square], (bs(Square, _, Player), blank(_)), Value))).
derivation(f4, recount, [form(f67, 2)], (count([Move], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f67, 3)], (count([Move], (legal(Player, Move), flips(Player, Move, _)), Value))).
derivation(f4, recount, [form(f3, 9)], (count([Move], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f3, 23)], (count([Move], flips(Player, Move, _), Value))).
derivation(f4, recount, [form(f3, 26)], (count([Move], (legal(Player, Move), (square(Move) ; flips(Player, Move, _))), Value))).
derivation(f4, drop, [form(f4, 13)], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 13)], (count([Move], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 28)], (count([Move], flips(Player, Move, _), Value))).
derivation(f4, expand, [form(f4, 30)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), (square(Square) ; flips(Player, Square, _))), Value))).
derivation(f4, drop, [form(f4, 30)], (count([Move], (legal(Player, Move), flips(Player, Move, _)), Value))).
derivation(f4, recount, [form(f4, 30)], (count([Move], (legal(Player, Move), (square(Move) ; flips(Player, Move, _))), Value))).
derivation(f4, recount, [form(f14, 8)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 10)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 12)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 14)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 19)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 20)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 21)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 24)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 26)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f57, 6)], (count([Move], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f4, drop, [f59], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f4, recount, [f59], (count([Move], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [f374], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, expand, [form(f4, 14)], (count([Square], ((bs(Square, _, Player) ; pass = Square, \+ can_move(Player)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 14)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ legal_move(Player, _)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 14)], (count([Square], (legal_move(Player, Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 14)], (count([Square], ((legal_move(Player, Square) ; pass = Square), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 14)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 88)], (count([Square], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 88)], as_above).
derivation(f4, recount, [form(f4, 88)], (count([Square], (legal_move(Player, Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 91)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 91)], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [form(f4, 91)], (count([Square], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f3, 66)], (count([Square], (legal_move(Player, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f3, 67)], (count([Square], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f14, 47)], (count([Square], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f15, 35)], (count([Square], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f4, and, [f4, form(f25, 2)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 101)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 101)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 101)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 101)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f4, 101)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [f2143], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 102)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f4, drop, [form(f4, 102)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 102)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 102)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f4, 102)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 103)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 103)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 103)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f4, 103)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 104)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 104)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 104)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f4, 104)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 105)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, drop, [form(f4, 105)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f4, 105)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, drop, [form(f2143, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2143, 3)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [f2720], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f3, 75)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 109)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f4, drop, [form(f4, 109)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 109)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f4, 109)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 110)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f4, drop, [form(f4, 110)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 110)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f4, 110)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 111)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f4, drop, [form(f4, 111)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f4, 111)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, expand, [form(f4, 114)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f4, 114)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f4, 114)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 115)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, drop, [form(f4, 115)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f4, 115)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, expand, [form(f4, 119)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [form(f4, 119)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [form(f4, 119)], (count([Square], (legal_move(Player, Square), blank(Square)), Value))).
derivation(f4, recount, [form(f4, 119)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [form(f2143, 6)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2716], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 2)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [f2749], (count([Square], (legal_move(Player, Square), blank(Square)), Value))).
derivation(f4, recount, [f2749], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f2739, 3)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2737, 3)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2751, 4)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [form(f2716, 3)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2716, 3)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2717], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2718], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2719], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2720, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [form(f2720, 3)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f3, 76)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f3, 77)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f3, 78)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f3, 79)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, expand, [form(f4, 129)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f4, drop, [form(f4, 129)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f4, 129)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, expand, [form(f4, 130)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f4, drop, [form(f4, 130)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f4, 130)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, expand, [form(f4, 134)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square)), Value))).
derivation(f4, drop, [form(f4, 134)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [form(f4, 134)], (count([Square], (bs(Square, _, Player), blank(Square)), Value))).
derivation(f4, recount, [form(f4, 134)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, expand, [form(f4, 140)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [form(f4, 140)], as_above).
derivation(f4, recount, [form(f4, 140)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, expand, [form(f4, 147)], (count([Square], (bs(Square, _, Player), blank(Square)), Value))).
derivation(f4, drop, [form(f4, 147)], as_above).
derivation(f4, recount, [form(f4, 147)], (count([Square], (legal_move(Player, Square), blank(Square)), Value))).
derivation(f4, recount, [form(f14, 53)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f15, 42)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 4)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 5)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2716, 6)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2716, 6)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2717, 2)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2718, 2)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2719, 2)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2720, 7)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [f2735], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 2)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2735, 3)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f2735, 3)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2736], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2737], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2738], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2739], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2739, 2)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [f2740], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [f2741], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f3, 82)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f3, 83)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f3, 84)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f3, 85)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f3, 86)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f3, 87)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, expand, [form(f4, 169)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, drop, [form(f4, 169)], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [form(f4, 169)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, expand, [form(f4, 176)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square)), Value))).
derivation(f4, drop, [form(f4, 176)], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [form(f4, 176)], (count([Square], (bs(Square, _, Player), blank(Square)), Value))).
derivation(f4, recount, [form(f14, 54)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f14, 55)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f14, 56)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f15, 43)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f15, 44)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [f2784], (count([Square], (symmetric([E], [e]), legal_move(Player, Square), blank(Square), neighbor(Square, E, _)), Value))).
derivation(f4, recount, [form(f2738, 3)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2812, 2)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f15, 45)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2716, 7)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 8)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2716, 9)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2716, 9)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 11)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 12)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 15)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 19)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 20)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 22)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2717, 4)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2718, 4)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2719, 4)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 4)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 5)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2735, 6)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f2735, 6)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 7)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 8)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2735, 9)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f2735, 9)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2736, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2736, 3)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2737, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2738, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2739, 4)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2740, 2)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2741, 2)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, drop, [form(f2749, 2)], (count([Square], (legal_move(Player, Square), blank(Square)), Value))).
derivation(f4, recount, [form(f2749, 2)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [f2750], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [f2751], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [f3640], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [f3599], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [f3521], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, drop, [f3521], (count([Square], (symmetric([E], [e]), legal_move(Player, Square), neighbor(Square, E, _)), Value))).
derivation(f4, drop, [f3552], (count([Square], (legal_move(Player, Square), blank(Square)), Value))).
derivation(f4, drop, [f3650], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, drop, [f3650], (count([Square], (symmetric([Ne], [ne]), legal_move(Player, Square), neighbor(Square, Ne, _)), Value))).
derivation(f4, recount, [form(f3, 109)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f3, 110)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f3, 111)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f3, 113)], (count([Square], (legal_move(Player, Square), blank(Square)), Value))).
derivation(f4, drop, [form(f4, 108)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f4, recount, [form(f4, 108)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f4, recount, [form(f14, 57)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f14, 58)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f14, 59)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f15, 47)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f15, 48)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f15, 49)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [form(f56, 18)], (count([Move], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f57, 2)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, recount, [form(f57, 15)], (count([Move], (flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f4, drop, [form(f59, 2)], (count([Move], (legal(Player, Move), square(Move)), Value))).
derivation(f4, recount, [form(f59, 2)], (count([Move], (legal(Player, Move), (square(Move) ; flips(Player, Move, _))), Value))).
derivation(f4, drop, [form(f64, 8)], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f57, 36)], (count([Square], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, drop, [f4452], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [f4261], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [f4555], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f57, 42)], (count([Square], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, recount, [form(f57, 44)], (count([Square], (legal_move(Player, Square), flips(Player, Square, _)), Value))).
derivation(f4, recount, [form(f3, 183)], (count([Square], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, expand, [form(f4, 283)], (count([Square], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, drop, [form(f4, 283)], (count([Move], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 283)], (count([Square], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, recount, [form(f57, 47)], (count([Square], (bs(Square, _, Player), flips(Player, Square, _)), Value))).
derivation(f4, recount, [form(f67, 22)], (count([Square], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, drop, [form(f1088, 17)], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f4, drop, [form(f2143, 5)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f4, recount, [f4139], (count([Square], (symmetric([Ne], [ne]), legal_move(Player, Square), neighbor(Square, Ne, _)), Value))).
derivation(f4, drop, [form(f1088, 20)], (count([Move], (legal(Player, Move), square(Move)), Value))).
derivation(f4, drop, [form(f1010, 2)], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f2716, 25)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f1357, 20)], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f4, recount, [form(f2716, 26)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f1357, 23)], (count([Move], (legal(Player, Move), square(Move)), Value))).
derivation(f4, recount, [form(f2716, 29)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 33)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 34)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2716, 36)], (count([Square], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 19)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 20)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, drop, [form(f2735, 21)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f2735, 21)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 30)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 31)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 35)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 40)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 41)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2735, 43)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2736, 8)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2737, 4)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2738, 8)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f4, recount, [form(f2739, 13)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, recount, [form(f2739, 17)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f4, drop, [form(f2749, 3)], as_above).
derivation(f4, recount, [form(f2749, 3)], (count([Square], (legal_move(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f4, drop, [f5894], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f1360, 22)], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f4, drop, [form(f1360, 25)], (count([Move], (legal(Player, Move), square(Move)), Value))).
derivation(f4, drop, [f6712], (count([Move], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f3, 64)], (count([Move], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f4, recount, [form(f3, 138)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f3, 139)], (count([Square], (bs(Square, _, Player), blank(Square)), Value))).
derivation(f4, recount, [form(f3, 189)], (count([Square], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, recount, [form(f3, 190)], (count([Square], (legal_move(Player, Square), flips(Player, Square, _)), Value))).
derivation(f4, expand, [form(f4, 18)], (count([Square], ((bs(Square, _, Player) ; pass = Square, \+ can_move(Player)), square(Square)), Value))).
derivation(f4, expand, [form(f4, 18)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ legal_move(Player, _)), square(Square)), Value))).
derivation(f4, drop, [form(f4, 18)], as_above).
derivation(f4, drop, [form(f4, 18)], (count([Square], ((legal_move(Player, Square) ; pass = Square), square(Square)), Value))).
derivation(f4, recount, [form(f4, 18)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square)), Value))).
derivation(f4, expand, [form(f4, 82)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), owns(Opponent, Square2)), Value))).
derivation(f4, drop, [form(f4, 82)], (count([Move], (flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f4, recount, [form(f4, 82)], (count([Move], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f4, expand, [form(f4, 86)], (count([Square], ((bs(Square, _, Player) ; pass = Square, \+ legal_move(Player, _)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 86)], (count([Square], (bs(Square, _, Player), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 86)], (count([Square], ((bs(Square, _, Player) ; pass = Square), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 86)], (count([Square], ((bs(Square, _, Player) ; pass = Square, \+ can_move(Player)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 87)], (count([Square], ((bs(Square, _, Player) ; pass = Square, \+ legal_move(Player, _)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 87)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ bs(_, _, Player)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 87)], (count([Square], (legal_move(Player, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 87)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ legal_move(Player, _)), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, expand, [form(f4, 89)], (count([Square], ((bs(Square, _, Player) ; pass = Square), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 89)], (count([Square], (legal_move(Player, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 89)], (count([Square], ((legal_move(Player, Square) ; pass = Square), square(Square), \+ owns(Player, Square)), Value))).
derivation(f4, drop, [form(f4, 132)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square)), Value))).
derivation(f4, recount, [form(f4, 132)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f4, drop, [form(f4, 136)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square)), Value))).
derivation(f4, recount, [form(f4, 136)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f4, drop, [form(f4, 287)], (count([Move], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f4, recount, [form(f4, 287)], (count([Square], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f4, expand, [form(f4, 288)], (count([Square], (bs(Square, _, Player), flips(Player, Square, _)), Value))).
derivation(f4, drop, [form(f4, 288)], (count([Move], flips(Player, Move, _), Value))).
derivation(f4, recount, [form(f4, 288)], (count([Square], (legal_move(Player, Square), flips(Player, Square, _)), Value))).
derivation(f4, recount, [form(f14, 15)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 16)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f7403, 2)], (count([Square2], (owns(Opponent, _), legal_move(Player, Square2)), Value))).
derivation(f4, recount, [form(f3, 242)], (count([Square2], (owns(Opponent, _), legal_move(Player, Square2)), Value))).
derivation(f4, expand, [form(f4, 364)], (count([Square2], (owns(Opponent, _), bs(Square2, _, Player)), Value))).
derivation(f4, drop, [form(f4, 364)], as_above).
derivation(f4, recount, [form(f4, 364)], (count([Square2], (owns(Opponent, _), legal_move(Player, Square2)), Value))).
derivation(f4, recount, [form(f3, 245)], (count([Square2], (owns(Opponent, _), bs(Square2, _, Player)), Value))).
derivation(f4, expand, [form(f4, 366)], (count([Square2], (owns(Opponent, _), blank(Square2), neighbor(Square2, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, drop, [form(f4, 366)], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, recount, [form(f4, 366)], (count([Square2], (owns(Opponent, _), bs(Square2, _, Player)), Value))).
derivation(f4, recount, [form(f14, 17)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 31)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 35)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 38)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 39)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 41)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 44)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, recount, [form(f14, 63)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f14, 64)], (count([Square], (bs(Square, _, Player), blank(Square)), Value))).
derivation(f4, recount, [form(f15, 57)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, _)), Value))).
derivation(f4, recount, [form(f15, 58)], (count([Square], (bs(Square, _, Player), blank(Square)), Value))).

f5(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
measured(f5, [range(1, 55), cost(34), benefit(-0.01408), known_as(discs)]).
derivation(f5, goal, [], as_above).
derivation(f5, regress, [f5], as_above).
derivation(f5, recount, [f5], as_above).
derivation(f5, drop, [f11], as_above).
derivation(f5, drop, [form(f11, 3)], as_above).
derivation(f5, and, [form(f20, 2), f5], (count([Square], (owns(Player, Square), \+ flips(Player, _, Square)), Value))).
derivation(f5, drop, [f63], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [f46], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, and, [form(f56, 3), f5], (count([Square], (owns(Player, Square), \+ owns(Opponent, Square)), Value))).
derivation(f5, drop, [form(f5, 6)], as_above).
derivation(f5, recount, [form(f5, 6)], (count([Square], (owns(Player, Square), \+ flips(Player, _, Square)), Value))).
derivation(f5, regress, [form(f5, 9)], (count([Square], (owns(Player, Square), \+ owns(Opponent, Square)), Value))).
derivation(f5, drop, [form(f5, 9)], as_above).
derivation(f5, recount, [form(f5, 9)], (count([Square], (owns(Player, Square), \+ owns(Opponent, Square)), Value))).
derivation(f5, recount, [form(f106, 3)], (count([Next], (neighbor(_, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f5, recount, [form(f106, 3)], (count([End], (neighbor(_, Dir, Next), span(Next, End, Dir, Player)), Value))).
derivation(f5, recount, [f712], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, regress, [form(f5, 7)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [form(f5, 7)], as_above).
derivation(f5, recount, [form(f5, 7)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [form(f721, 3)], as_above).
derivation(f5, recount, [form(f721, 3)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [f487], (count([End], (span(_, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, drop, [f714], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, drop, [f722], (count([End], span(_, End, _, Player), Value))).
derivation(f5, recount, [f722], (count([End], (neighbor(_, Dir, Next), span(Next, End, Dir, Player)), Value))).
derivation(f5, drop, [f589], (count([Begin], (span(Begin, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, drop, [form(f46, 2)], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, recount, [f106], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [f196], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [form(f196, 2)], (count([End], (span(_, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, drop, [f292], (count([End], (span(_, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, drop, [form(f292, 4)], (count([Begin], (span(Begin, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, drop, [f293], (count([End], (neighbor(_, Dir, Next), span(Next, End, Dir, Player)), Value))).
derivation(f5, drop, [form(f318, 2)], (count([Next], (neighbor(_, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f5, drop, [f456], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), owns(Player, Square)), Value))).
derivation(f5, drop, [f457], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), owns(Player, Square)), Value))).
derivation(f5, drop, [form(f564, 3)], (count([Begin], (span(Begin, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, drop, [f564], (count([Square], (owns(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f5, recount, [f725], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, drop, [form(f292, 2)], (count([Square], (owns(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f5, drop, [f74], as_above).
derivation(f5, drop, [form(f1349, 2)], as_above).
derivation(f5, drop, [f1767], as_above).
derivation(f5, drop, [f1768], as_above).
derivation(f5, drop, [f1769], as_above).
derivation(f5, drop, [f1770], as_above).
derivation(f5, drop, [f1771], as_above).
derivation(f5, drop, [f1772], as_above).
derivation(f5, drop, [f1773], as_above).
derivation(f5, drop, [f1774], as_above).
derivation(f5, expand, [form(f5, 15)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, base_case, [form(f5, 15)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [form(f5, 15)], (count([Begin], span(Begin, _, _, Player), Value))).
derivation(f5, recount, [form(f5, 15)], (count([Next], (neighbor(_, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f5, expand, [form(f5, 16)], (count([End], (neighbor(_, Dir, Next), (Next = End ; neighbor(Next, Dir, Next2), span(Next2, End, Dir, Player)), owns(Player, Next)), Value))).
derivation(f5, base_case, [form(f5, 16)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [form(f5, 16)], (count([End], span(_, End, _, Player), Value))).
derivation(f5, recount, [form(f5, 16)], (count([Next], (neighbor(_, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f5, regress, [form(f5, 17)], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), \+ (legal(Player, _), \+ (neighbor(_, Dir2, Next3), neighbor(Next3, Dir2, Next2)))), Value))).
derivation(f5, drop, [form(f5, 17)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, recount, [form(f5, 17)], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, base_case, [form(f5, 23)], (count([Square], (owns(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f5, drop, [form(f5, 23)], (count([End], span(_, End, _, Player), Value))).
derivation(f5, recount, [form(f5, 23)], (count([Begin], (span(Begin, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, base_case, [form(f5, 27)], (count([Square], (owns(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f5, drop, [form(f5, 27)], (count([Begin], span(Begin, _, _, Player), Value))).
derivation(f5, recount, [form(f5, 27)], (count([Begin], (span(Begin, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, drop, [form(f5, 36)], (count([Square], (neighbor(Square, _, _), owns(Player, Square)), Value))).
derivation(f5, recount, [form(f5, 36)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), owns(Player, Square)), Value))).
derivation(f5, drop, [form(f5, 37)], (count([Square], (neighbor(Square, _, _), owns(Player, Square)), Value))).
derivation(f5, recount, [form(f5, 37)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), owns(Player, Square)), Value))).
derivation(f5, drop, [f73], as_above).
derivation(f5, drop, [form(f741, 4)], as_above).
derivation(f5, drop, [f2402], as_above).
derivation(f5, drop, [f2403], as_above).
derivation(f5, drop, [f2404], as_above).
derivation(f5, drop, [f2405], as_above).
derivation(f5, drop, [f2406], as_above).
derivation(f5, drop, [f2407], as_above).
derivation(f5, drop, [f2408], as_above).
derivation(f5, drop, [f77], as_above).
derivation(f5, drop, [f3716], as_above).
derivation(f5, drop, [f3717], as_above).
derivation(f5, drop, [f3718], as_above).
derivation(f5, drop, [f3719], as_above).
derivation(f5, drop, [f3720], as_above).
derivation(f5, drop, [f3721], as_above).
derivation(f5, drop, [form(f2747, 2)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [f3652], (count([Next], (symmetric([Ne], [ne]), neighbor(_, Ne, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [form(f46, 10)], (count([Square], (neighbor(Square, _, _), owns(Player, Square)), Value))).
derivation(f5, drop, [f3523], (count([Next], (symmetric([E], [e]), neighbor(_, E, Next), owns(Player, Next)), Value))).
derivation(f5, recount, [form(f106, 13)], (count([Begin], (span(Begin, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f5, drop, [form(f196, 5)], (count([Square], (owns(Player, Square), neighbor(Square, _, _)), Value))).
derivation(f5, drop, [form(f196, 9)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, drop, [f619], (count([Square], (neighbor(Square, _, _), owns(Player, Square)), Value))).
derivation(f5, recount, [f721], (count([Next], (neighbor(_, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f5, drop, [form(f721, 2)], (count([Begin], span(Begin, _, _, Player), Value))).
derivation(f5, recount, [form(f721, 2)], (count([Next], (neighbor(_, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f5, recount, [form(f725, 2)], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, drop, [form(f725, 3)], (count([Next], (neighbor(_, _, Next), owns(Player, Next)), Value))).
derivation(f5, recount, [form(f725, 3)], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, recount, [f726], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, recount, [f727], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f5, drop, [form(f619, 3)], (count([Square], (neighbor(Square, Dir, Next), neighbor(Next, Dir, _), owns(Player, Square)), Value))).
derivation(f5, expand, [form(f5, 25)], (count([Square], (owns(Player, Square) ; owns(Player, Square2), neighbor(Square2, Dir, Next), span(Next, Square, Dir, Player)), Value))).
derivation(f5, base_case, [form(f5, 25)], as_above).
derivation(f5, recount, [form(f5, 25)], (count([Begin], span(Begin, _, _, Player), Value))).
derivation(f5, expand, [form(f5, 54)], as_above).
derivation(f5, base_case, [form(f5, 54)], as_above).
derivation(f5, recount, [form(f5, 54)], (count([Begin], span(Begin, _, _, Player), Value))).
derivation(f5, drop, [form(f11, 2)], as_above).
derivation(f5, drop, [form(f11, 2)], (count([Square], (owns(Player, Square), \+ (\+ can_move(Opponent), flips(Opponent, pass, Square))), Value))).
derivation(f5, expand, [form(f5, 113)], (count([Square], (owns(Player, Square), \+ (\+ legal_move(Opponent, _), flips(Opponent, pass, Square))), Value))).
derivation(f5, drop, [form(f5, 113)], as_above).
derivation(f5, drop, [form(f5, 113)], (count([Square], (owns(Player, Square), \+ flips(Opponent, pass, Square)), Value))).
derivation(f5, recount, [form(f5, 113)], (count([Square], (owns(Player, Square), \+ (\+ can_move(Opponent), flips(Opponent, pass, Square))), Value))).
derivation(f5, drop, [form(f11, 14)], as_above).
derivation(f5, expand, [form(f5, 116)], as_above).
derivation(f5, drop, [form(f5, 116)], as_above).
derivation(f5, recount, [form(f5, 116)], (count([Square], (owns(Player, Square), \+ flips(Opponent, pass, Square)), Value))).
derivation(f5, drop, [f7403], as_above).
derivation(f5, expand, [form(f5, 114)], (count([Square], (owns(Player, Square), \+ (\+ bs(_, _, Opponent), flips(Opponent, pass, Square))), Value))).
derivation(f5, drop, [form(f5, 114)], as_above).
derivation(f5, recount, [form(f5, 114)], (count([Square], (owns(Player, Square), \+ (\+ legal_move(Opponent, _), flips(Opponent, pass, Square))), Value))).
derivation(f5, drop, [form(f7403, 2)], as_above).
derivation(f5, expand, [form(f5, 123)], (count([Square], (owns(Player, Square), \+ (\+ (blank(Square2), neighbor(Square2, Dir, Next), span(Next, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2)), flips(Opponent, pass, Square))), Value))).
derivation(f5, drop, [form(f5, 123)], as_above).
derivation(f5, recount, [form(f5, 123)], (count([Square], (owns(Player, Square), \+ (\+ bs(_, _, Opponent), flips(Opponent, pass, Square))), Value))).
derivation(f5, drop, [f7405], as_above).
derivation(f5, drop, [form(f44, 8)], (count([Next], (neighbor(_, Dir, Next), neighbor(_, Dir, Next2), owns(Opponent, Next2), owns(Player, Next)), Value))).
derivation(f5, drop, [form(f46, 31)], (count([Square], (neighbor(Square, Dir, Next), neighbor(Next, Dir, _), owns(Player, Square)), Value))).

f6(Player, Opponent, Value) :-
    count([Square], blank(Square), Value).
measured(f6, [range(0, 60), cost(36), benefit(-0.1025)]).
derivation(f6, goal, [], as_above).
derivation(f6, recount, [f6], as_above).
derivation(f6, mirror, [f6], as_above).
derivation(f6, recount, [f13], as_above).
derivation(f6, drop, [f25], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [form(f6, 5)], as_above).
derivation(f6, recount, [form(f6, 5)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, mirror, [form(f6, 5)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [form(f61, 2)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [f48], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [f70], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [f69], as_above).
derivation(f6, recount, [f69], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [form(f13, 4)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [f707], as_above).
derivation(f6, drop, [form(f707, 2)], as_above).
derivation(f6, drop, [form(f25, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [f35], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [f708], as_above).
derivation(f6, drop, [f709], as_above).
derivation(f6, drop, [f711], as_above).
derivation(f6, drop, [form(f6, 17)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [form(f6, 17)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, mirror, [form(f6, 17)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [form(f48, 2)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [form(f69, 2)], as_above).
derivation(f6, recount, [form(f69, 2)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [form(f708, 2)], as_above).
derivation(f6, drop, [form(f709, 2)], as_above).
derivation(f6, drop, [f488], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [form(f708, 3)], as_above).
derivation(f6, drop, [form(f709, 3)], as_above).
derivation(f6, recount, [form(f13, 33)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [form(f4, 104)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [form(f4, 110)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [form(f4, 119)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [form(f4, 134)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [form(f4, 147)], as_above).
derivation(f6, drop, [form(f4, 176)], as_above).
derivation(f6, drop, [form(f14, 55)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [form(f14, 59)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [form(f69, 4)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, drop, [form(f69, 6)], as_above).
derivation(f6, recount, [form(f69, 6)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [f107], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [form(f107, 2)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [f317], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, recount, [form(f565, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [form(f565, 3)], (count([Square], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f6, recount, [form(f565, 3)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, recount, [f717], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, recount, [f718], (count([Square], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f6, drop, [form(f4, 132)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f6, drop, [form(f14, 64)], as_above).
derivation(f6, drop, [form(f25, 25)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f6, drop, [form(f25, 38)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).

f9(Player, Opponent, Value) :-
    count([Square], legal_move(Opponent, Square), Value).
measured(f9, [range(0, 21), cost(34), benefit(0), known_as('opponent\'s MOVES')]).
derivation(f9, mirror, [f4], as_above).
derivation(f9, mirror, [form(f4, 2)], (count([Square], bs(Square, _, Opponent), Value))).
derivation(f9, mirror, [form(f4, 5)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2)), Value))).
derivation(f9, mirror, [form(f4, 12)], (count([Move], (legal(Opponent, Move), square(Move), \+ owns(Opponent, Move)), Value))).
derivation(f9, mirror, [form(f4, 15)], (count([Move], (legal(Opponent, Move), square(Move)), Value))).
derivation(f9, mirror, [form(f4, 17)], (count([Move], (legal(Opponent, Move), flips(Opponent, Move, Square), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 36)], (count([Square], (legal_move(Opponent, Square), blank(_)), Value))).
derivation(f9, mirror, [form(f4, 37)], (count([Square], (bs(Square, _, Opponent), blank(_)), Value))).
derivation(f9, mirror, [form(f4, 20)], (count([Move], (flips(Opponent, Move, Square), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 21)], (count([Move], (legal(Opponent, Move), flips(Opponent, Move, _)), Value))).
derivation(f9, mirror, [form(f4, 13)], (count([Move], (legal(Opponent, Move), (Move = Square, square(Move) ; flips(Opponent, Move, Square)), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 28)], (count([Move], flips(Opponent, Move, _), Value))).
derivation(f9, mirror, [form(f4, 30)], (count([Move], (legal(Opponent, Move), (square(Move) ; flips(Opponent, Move, _))), Value))).
derivation(f9, mirror, [form(f4, 14)], (count([Square], ((legal_move(Opponent, Square) ; pass = Square, \+ can_move(Opponent)), square(Square), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 88)], (count([Square], (legal_move(Opponent, Square), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 91)], (count([Square], (bs(Square, _, Opponent), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 101)], (count([Square], (legal_move(Opponent, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f9, mirror, [form(f4, 102)], (count([Square], (bs(Square, _, Opponent), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f9, mirror, [form(f4, 103)], (count([Square], (legal_move(Opponent, Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f9, mirror, [form(f4, 104)], (count([Square], (legal_move(Opponent, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f9, mirror, [form(f4, 105)], (count([Square], (legal_move(Opponent, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f9, mirror, [form(f4, 109)], (count([Square], (bs(Square, _, Opponent), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f9, mirror, [form(f4, 110)], (count([Square], (bs(Square, _, Opponent), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f9, mirror, [form(f4, 111)], (count([Square], (bs(Square, _, Opponent), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f9, mirror, [form(f4, 114)], (count([Square], (legal_move(Opponent, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f9, mirror, [form(f4, 115)], (count([Square], (legal_move(Opponent, Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f9, mirror, [form(f4, 119)], (count([Square], (legal_move(Opponent, Square), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f9, mirror, [form(f4, 129)], (count([Square], (bs(Square, _, Opponent), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f9, mirror, [form(f4, 130)], (count([Square], (bs(Square, _, Opponent), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f9, mirror, [form(f4, 134)], (count([Square], (bs(Square, _, Opponent), blank(Square), neighbor(Square, _, _)), Value))).
derivation(f9, mirror, [form(f4, 140)], (count([Square], (legal_move(Opponent, Square), neighbor(Square, _, _)), Value))).
derivation(f9, mirror, [form(f4, 147)], (count([Square], (legal_move(Opponent, Square), blank(Square)), Value))).
derivation(f9, mirror, [form(f4, 169)], (count([Square], (bs(Square, _, Opponent), neighbor(Square, _, _)), Value))).
derivation(f9, mirror, [form(f4, 176)], (count([Square], (bs(Square, _, Opponent), blank(Square)), Value))).
derivation(f9, mirror, [form(f4, 108)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Player, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f9, mirror, [form(f4, 283)], (count([Square], (legal_move(Opponent, Square), flips(Opponent, Square, Square2), \+ owns(Opponent, Square2)), Value))).
derivation(f9, mirror, [form(f4, 18)], (count([Square], ((legal_move(Opponent, Square) ; pass = Square, \+ can_move(Opponent)), square(Square)), Value))).
derivation(f9, mirror, [form(f4, 82)], (count([Move], (legal(Opponent, Move), flips(Opponent, Move, Square), owns(Player, Square)), Value))).
derivation(f9, mirror, [form(f4, 86)], (count([Square], ((bs(Square, _, Opponent) ; pass = Square, \+ can_move(Opponent)), square(Square), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 87)], (count([Square], ((legal_move(Opponent, Square) ; pass = Square, \+ legal_move(Opponent, _)), square(Square), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 89)], (count([Square], ((legal_move(Opponent, Square) ; pass = Square), square(Square), \+ owns(Opponent, Square)), Value))).
derivation(f9, mirror, [form(f4, 132)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f9, mirror, [form(f4, 136)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, _, Next3), owns(Player, Next3)), Value))).
derivation(f9, mirror, [form(f4, 287)], (count([Square], (bs(Square, _, Opponent), flips(Opponent, Square, Square2), \+ owns(Opponent, Square2)), Value))).
derivation(f9, mirror, [form(f4, 288)], (count([Square], (legal_move(Opponent, Square), flips(Opponent, Square, _)), Value))).
derivation(f9, mirror, [form(f4, 364)], (count([Square2], (owns(Player, _), legal_move(Opponent, Square2)), Value))).
derivation(f9, drop, [f7405], as_above).
derivation(f9, recount, [f7405], (count([Square2], (owns(Player, _), legal_move(Opponent, Square2)), Value))).
derivation(f9, mirror, [form(f4, 366)], (count([Square2], (owns(Player, _), bs(Square2, _, Opponent)), Value))).

f10(Player, Opponent, Value) :-
    count([Square],
          (legal(Player, Move),
           (Move = Square, square(Move) ; flips(Player, Move, Square))),
          Value).
measured(f10, [range(0, 42), cost(1302), benefit(1.35)]).
derivation(f10, regress, [f5], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f10, drop, [f10], as_above).
derivation(f10, recount, [f10], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f10, expand, [form(f10, 2)], (count([Square2], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), (Square = Square2, square(Square) ; flips(Player, Square, Square2))), Value))).
derivation(f10, recount, [form(f10, 2)], as_above).
derivation(f10, recount, [form(f3, 9)], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f10, recount, [form(f4, 13)], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f10, recount, [f59], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f10, recount, [form(f59, 2)], as_above).
derivation(f10, drop, [f1741], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f10, drop, [f2378], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f10, drop, [f3677], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).

f11(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), \+ flips(Opponent, _, Square)), Value).
measured(f11, [range(0, 55), cost(1127), benefit(0.9921), known_as(stability)]).
derivation(f11, regress, [f5], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))), Value))).
derivation(f11, expand, [f11], (count([Square], (owns(Player, Square), \+ ((legal_move(Opponent, Square2) ; pass = Square2, \+ can_move(Opponent)), flips(Opponent, Square2, Square))), Value))).
derivation(f11, drop, [f11], as_above).
derivation(f11, recount, [f11], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))), Value))).
derivation(f11, recount, [form(f11, 3)], as_above).
derivation(f11, recount, [f21], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))), Value))).
derivation(f11, recount, [form(f21, 2)], as_above).
derivation(f11, and, [form(f20, 2), f5], as_above).
derivation(f11, and, [form(f11, 3), f5], as_above).
derivation(f11, regress, [form(f5, 7)], (count([Next], (neighbor(_, _, Next), owns(Player, Next), \+ (legal(Opponent, Move), flips(Opponent, Move, Next))), Value))).
derivation(f11, expand, [form(f11, 2)], (count([Square], (owns(Player, Square), \+ ((bs(Square2, _, Opponent) ; pass = Square2, \+ can_move(Opponent)), flips(Opponent, Square2, Square))), Value))).
derivation(f11, expand, [form(f11, 2)], (count([Square], (owns(Player, Square), \+ ((legal_move(Opponent, Square2) ; pass = Square2, \+ legal_move(Opponent, _)), flips(Opponent, Square2, Square))), Value))).
derivation(f11, drop, [form(f11, 2)], as_above).
derivation(f11, drop, [form(f11, 2)], (count([Square], (owns(Player, Square), \+ (legal_move(Opponent, Square2), flips(Opponent, Square2, Square))), Value))).
derivation(f11, drop, [form(f11, 2)], (count([Square], (owns(Player, Square), \+ (flips(Opponent, Move, Square), (legal_move(Opponent, Move) ; \+ can_move(Opponent)))), Value))).
derivation(f11, drop, [form(f11, 2)], (count([Square], (owns(Player, Square), \+ ((legal_move(Opponent, Square2) ; pass = Square2), flips(Opponent, Square2, Square))), Value))).
derivation(f11, recount, [form(f11, 2)], (count([Square], (owns(Player, Square), \+ ((legal_move(Opponent, Square2) ; pass = Square2, \+ can_move(Opponent)), flips(Opponent, Square2, Square))), Value))).
derivation(f11, drop, [form(f11, 14)], as_above).
derivation(f11, recount, [form(f11, 14)], (count([Square], (owns(Player, Square), \+ (legal_move(Opponent, Square2), flips(Opponent, Square2, Square))), Value))).
derivation(f11, recount, [form(f21, 8)], (count([Square], (owns(Player, Square), \+ (legal_move(Opponent, Square2), flips(Opponent, Square2, Square))), Value))).

f12(Player, Opponent, Value) :-
    count([Square], owns(Opponent, Square), Value).
measured(f12, [range(1, 55), cost(34), benefit(0), known_as('opponent\'s discs')]).
derivation(f12, mirror, [f5], as_above).
derivation(f12, mirror, [form(f5, 6)], (count([Square], (owns(Opponent, Square), \+ flips(Opponent, _, Square)), Value))).
derivation(f12, mirror, [form(f5, 9)], (count([Square], (owns(Opponent, Square), \+ owns(Player, Square)), Value))).
derivation(f12, mirror, [form(f5, 7)], (count([Next], (neighbor(_, _, Next), owns(Opponent, Next)), Value))).
derivation(f12, drop, [form(f292, 2)], (count([Next], (neighbor(_, _, Next), owns(Opponent, Next)), Value))).
derivation(f12, drop, [f318], (count([Next], (neighbor(_, _, Next), owns(Opponent, Next)), Value))).
derivation(f12, mirror, [form(f5, 15)], (count([Next], (neighbor(_, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f12, mirror, [form(f5, 16)], (count([End], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent)), Value))).
derivation(f12, mirror, [form(f5, 17)], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Opponent, Next2)), Value))).
derivation(f12, mirror, [form(f5, 23)], (count([End], (span(_, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f12, mirror, [form(f5, 27)], (count([Begin], (span(Begin, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f12, mirror, [form(f5, 36)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), owns(Opponent, Square)), Value))).
derivation(f12, mirror, [form(f5, 37)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), owns(Opponent, Square)), Value))).
derivation(f12, drop, [form(f1331, 2)], as_above).
derivation(f12, drop, [form(f2741, 2)], (count([Next], (neighbor(_, _, Next), owns(Opponent, Next)), Value))).
derivation(f12, drop, [form(f57, 15)], as_above).
derivation(f12, mirror, [form(f5, 25)], (count([End], span(_, End, _, Opponent), Value))).
derivation(f12, mirror, [form(f5, 54)], (count([Begin], span(Begin, _, _, Opponent), Value))).
derivation(f12, mirror, [form(f5, 113)], (count([Square], (owns(Opponent, Square), \+ (\+ can_move(Player), flips(Player, pass, Square))), Value))).
derivation(f12, mirror, [form(f5, 116)], (count([Square], (owns(Opponent, Square), \+ flips(Player, pass, Square)), Value))).
derivation(f12, mirror, [form(f5, 114)], (count([Square], (owns(Opponent, Square), \+ (\+ legal_move(Player, _), flips(Player, pass, Square))), Value))).
derivation(f12, mirror, [form(f5, 123)], (count([Square], (owns(Opponent, Square), \+ (\+ bs(_, _, Player), flips(Player, pass, Square))), Value))).

f13(Player, Opponent, Value) :-
    count([Square], blank(Square), Count),
    (Count >= 1 -> Value = 1 ; Value = 0).
measured(f13, [range(0, 1), cost(36), benefit(0.000000000000000000000000000001854)]).
derivation(f13, recount, [f6], (count([], blank(_), Value))).
derivation(f13, mirror, [f13], (count([], blank(_), Value))).
derivation(f13, drop, [form(f3, 6)], (count([], (blank(Square), neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f13, drop, [form(f13, 3)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, mirror, [form(f13, 3)], (count([], (blank(Square), neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2)), Value))).
derivation(f13, recount, [form(f6, 5)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, drop, [f30], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, recount, [form(f61, 2)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, reshape, [form(f61, 2)], (count([Dir], (blank(Square), neighbor(Square, Dir, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f13, reshape, [form(f61, 2)], (count([Dir], (blank(Square), neighbor(Square, Dir, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f13, recount, [f62], (count([], (blank(Square), neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f13, reshape, [f62], (count([Square2], (blank(Square), neighbor(Square, Dir, _), neighbor(Square2, Dir, Next2), owns(Player, Next2)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f13, reshape, [f62], (count([Square2], (blank(Square), neighbor(Square, Dir, _), neighbor(Square2, Dir, Next2), owns(Player, Next2)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f13, recount, [f63], (count([], (blank(Square), neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f13, reshape, [f63], (count([Next2], (blank(Square), neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f13, recount, [f70], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, reshape, [f70], (count([Next], (blank(Square), neighbor(Square, _, Next)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f13, reshape, [f70], (count([Next], (blank(Square), neighbor(Square, _, Next)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f13, reshape, [f6], as_above).
derivation(f13, reshape, [f69], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, _)), Count), (Count >= 1 -> Value = 1 ; Value = 0))).
derivation(f13, reshape, [f69], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, _)), Count), (Count >= 2 -> Value = 1 ; Value = 0))).
derivation(f13, drop, [form(f3, 37)], (count([], blank(_), Value))).
derivation(f13, drop, [f125], (count([], blank(_), Value))).
derivation(f13, drop, [f291], (count([], blank(_), Value))).
derivation(f13, drop, [form(f13, 4)], (count([], blank(_), Value))).
derivation(f13, mirror, [form(f13, 4)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, drop, [form(f3, 38)], (count([], blank(_), Value))).
derivation(f13, drop, [form(f125, 2)], (count([], blank(_), Value))).
derivation(f13, drop, [form(f291, 2)], (count([], blank(_), Value))).
derivation(f13, drop, [form(f3, 40)], (count([], blank(_), Value))).
derivation(f13, drop, [form(f125, 4)], (count([], blank(_), Value))).
derivation(f13, drop, [form(f291, 4)], (count([], blank(_), Value))).
derivation(f13, recount, [form(f6, 17)], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, drop, [form(f30, 3)], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, drop, [f97], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, drop, [f249], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, drop, [form(f13, 5)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, mirror, [form(f13, 5)], (count([], (blank(Square), neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f13, drop, [f471], (count([Next2], (blank(Square), neighbor(Square, Dir, _), neighbor(_, Dir, Next2)), Count), (Count >= 29 -> Value = 1 ; Value = 0))).
derivation(f13, recount, [f61], (count([], (blank(Square), neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f13, drop, [form(f97, 4)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, drop, [form(f13, 33)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, mirror, [form(f13, 33)], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, drop, [form(f3, 78)], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, drop, [form(f3, 83)], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, drop, [form(f3, 87)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, drop, [form(f3, 111)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, drop, [form(f3, 113)], (count([], blank(_), Value))).
derivation(f13, drop, [f100], (count([], blank(_), Value))).
derivation(f13, recount, [f107], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, recount, [form(f107, 2)], (count([], (blank(Square), neighbor(Square, _, _)), Value))).
derivation(f13, recount, [f317], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, recount, [f717], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, recount, [f718], (count([], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f13, drop, [form(f3, 139)], (count([], blank(_), Value))).

f22(Player, Opponent, Value) :-
    count([Square], (owns(Opponent, Square), \+ flips(Player, _, Square)), Value).
measured(f22, [range(0, 55), cost(1127), benefit(0), known_as('opponent\'s stability')]).
derivation(f22, mirror, [f11], (count([Square], (owns(Opponent, Square), \+ (legal(Player, Move), flips(Player, Move, Square))), Value))).
derivation(f22, mirror, [form(f11, 3)], as_above).
derivation(f22, mirror, [form(f11, 2)], (count([Square], (owns(Opponent, Square), \+ ((legal_move(Player, Square2) ; pass = Square2, \+ can_move(Player)), flips(Player, Square2, Square))), Value))).
derivation(f22, mirror, [form(f11, 14)], (count([Square], (owns(Opponent, Square), \+ (legal_move(Player, Square2), flips(Player, Square2, Square))), Value))).

f23(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
measured(f23, [range(0, 18), cost(76), benefit(0.3937)]).
derivation(f23, base_case, [form(f4, 5)], as_above).
derivation(f23, recount, [f23], as_above).
derivation(f23, recount, [f29], as_above).
derivation(f23, recount, [f37], as_above).
derivation(f23, recount, [f38], as_above).
derivation(f23, recount, [f36], as_above).
derivation(f23, recount, [form(f36, 2)], as_above).
derivation(f23, recount, [form(f36, 3)], as_above).
derivation(f23, recount, [f39], as_above).
derivation(f23, recount, [form(f36, 5)], as_above).
derivation(f23, recount, [form(f36, 6)], as_above).
derivation(f23, recount, [form(f36, 9)], as_above).
derivation(f23, recount, [form(f36, 10)], as_above).
derivation(f23, base_case, [form(f4, 108)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f23, recount, [form(f36, 11)], as_above).
derivation(f23, recount, [form(f36, 17)], as_above).
derivation(f23, base_case, [form(f4, 132)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f23, base_case, [form(f4, 136)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f23, drop, [form(f23, 14)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f23, recount, [form(f23, 14)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).

f24(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
measured(f24, [range(3, 63), cost(266), benefit(0.1876)]).
derivation(f24, drop, [form(f4, 5)], as_above).
derivation(f24, recount, [f24], as_above).
derivation(f24, recount, [f46], as_above).
derivation(f24, recount, [f43], as_above).
derivation(f24, recount, [f45], as_above).
derivation(f24, recount, [form(f42, 3)], as_above).
derivation(f24, recount, [f44], as_above).
derivation(f24, recount, [f42], as_above).
derivation(f24, recount, [form(f42, 2)], as_above).
derivation(f24, recount, [form(f42, 4)], as_above).
derivation(f24, drop, [f456], as_above).
derivation(f24, drop, [f457], as_above).
derivation(f24, drop, [form(f4, 108)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f24, recount, [form(f42, 6)], as_above).
derivation(f24, recount, [form(f42, 8)], as_above).
derivation(f24, recount, [form(f42, 10)], as_above).
derivation(f24, recount, [form(f42, 11)], as_above).
derivation(f24, recount, [form(f42, 12)], as_above).
derivation(f24, recount, [form(f42, 18)], as_above).
derivation(f24, recount, [form(f42, 19)], as_above).
derivation(f24, recount, [form(f42, 21)], as_above).
derivation(f24, recount, [form(f46, 10)], (count([Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Square)), Value))).
derivation(f24, recount, [f197], as_above).
derivation(f24, recount, [form(f197, 2)], as_above).
derivation(f24, recount, [form(f197, 3)], as_above).
derivation(f24, recount, [f474], as_above).
derivation(f24, drop, [form(f4, 132)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f24, drop, [form(f4, 136)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f24, drop, [form(f24, 13)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f24, recount, [form(f24, 13)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f24, recount, [form(f44, 8)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), owns(Opponent, Next)), Value))).
derivation(f24, recount, [form(f45, 7)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), owns(Opponent, End)), Value))).

f25(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
measured(f25, [range(0, 34), cost(60), benefit(-0.104)]).
derivation(f25, drop, [form(f4, 5)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, drop, [f23], as_above).
derivation(f25, base_case, [f25], as_above).
derivation(f25, recount, [f25], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [f30], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [f50], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [f53], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f51, 4)], as_above).
derivation(f25, recount, [f54], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [f52], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f49, 5)], as_above).
derivation(f25, recount, [form(f25, 2)], as_above).
derivation(f25, recount, [form(f30, 3)], as_above).
derivation(f25, recount, [f49], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f49, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [f51], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f49, 11)], as_above).
derivation(f25, recount, [form(f49, 15)], as_above).
derivation(f25, recount, [form(f50, 4)], as_above).
derivation(f25, recount, [f294], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, drop, [form(f4, 101)], as_above).
derivation(f25, drop, [form(f4, 102)], as_above).
derivation(f25, drop, [form(f14, 53)], as_above).
derivation(f25, drop, [form(f4, 108)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f25, drop, [form(f4, 108)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f25, recount, [form(f49, 4)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f49, 19)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 3)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 4)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 6)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 9)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 10)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 11)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 12)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 16)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, recount, [form(f52, 18)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f25, drop, [form(f2143, 5)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f25, drop, [form(f4, 132)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f25, drop, [form(f4, 136)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f25, drop, [form(f23, 14)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f25, drop, [form(f25, 25)], as_above).
derivation(f25, recount, [form(f25, 25)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f25, base_case, [form(f25, 26)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f25, drop, [form(f25, 26)], as_above).
derivation(f25, drop, [form(f25, 26)], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent), blank(Square), neighbor(Square, Dir2, Next2), owns(Opponent, Next2), neighbor(Next2, Dir2, _)), Value))).
derivation(f25, recount, [form(f25, 26)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f25, drop, [form(f25, 38)], as_above).
derivation(f25, recount, [form(f25, 38)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).

f34(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
measured(f34, [range(3, 51), cost(58), benefit(0.04702)]).
derivation(f34, drop, [f23], as_above).
derivation(f34, base_case, [f24], as_above).
derivation(f34, recount, [f34], as_above).
derivation(f34, recount, [form(f197, 6)], as_above).
derivation(f34, recount, [form(f43, 4)], as_above).
derivation(f34, recount, [form(f45, 5)], as_above).
derivation(f34, recount, [form(f46, 2)], as_above).
derivation(f34, recount, [form(f197, 7)], as_above).
derivation(f34, recount, [form(f197, 9)], as_above).
derivation(f34, drop, [f1308], as_above).
derivation(f34, drop, [f1314], as_above).
derivation(f34, drop, [form(f23, 14)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f34, base_case, [form(f24, 13)], (count([Square], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f34, recount, [form(f46, 31)], (count([Next2], (neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Square)), Value))).

f41(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
measured(f41, [range(8, 64), cost(42), benefit(-0.9318)]).
derivation(f41, drop, [f24], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, drop, [f25], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, drop, [f46], (count([Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f41, drop, [f54], (count([Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f41, base_case, [f41], as_above).
derivation(f41, recount, [f41], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, drop, [form(f25, 2)], as_above).
derivation(f41, drop, [f34], as_above).
derivation(f41, recount, [form(f41, 5)], as_above).
derivation(f41, recount, [form(f41, 5)], (count([Next2], (neighbor(_, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f41, recount, [f487], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, base_case, [form(f41, 3)], (count([Next2], (neighbor(_, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f41, recount, [form(f41, 3)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, drop, [form(f46, 2)], (count([Next2], (neighbor(_, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f41, recount, [f292], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, recount, [form(f292, 4)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, recount, [form(f487, 4)], (count([Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f41, recount, [form(f564, 2)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, recount, [form(f564, 3)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, recount, [f564], as_above).
derivation(f41, recount, [form(f292, 2)], as_above).
derivation(f41, drop, [form(f4, 103)], as_above).
derivation(f41, drop, [form(f4, 109)], as_above).
derivation(f41, drop, [form(f2719, 2)], (count([Next2], (neighbor(_, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f41, drop, [form(f2725, 2)], (count([Next2], (neighbor(_, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f41, drop, [form(f14, 54)], as_above).
derivation(f41, drop, [f1396], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, drop, [form(f2719, 4)], (count([Next2], (neighbor(_, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f41, drop, [form(f2725, 3)], (count([Next2], (neighbor(_, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f41, recount, [form(f41, 10)], as_above).
derivation(f41, drop, [form(f46, 10)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, recount, [form(f564, 4)], as_above).
derivation(f41, recount, [form(f564, 5)], (count([Next2], (neighbor(_, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f41, drop, [f619], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, drop, [f2144], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f41, drop, [f4785], as_above).
derivation(f41, drop, [form(f619, 3)], as_above).
derivation(f41, drop, [form(f24, 13)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f41, drop, [form(f24, 13)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f41, drop, [form(f25, 25)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f41, drop, [form(f25, 26)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f41, drop, [form(f25, 38)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f41, drop, [form(f46, 31)], as_above).

f48(Player, Opponent, Value) :-
    count([Square], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
measured(f48, [range(0, 34), cost(60), benefit(-0.003456), known_as('EMPTY')]).
derivation(f48, drop, [f25], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, expand, [f48], as_above).
derivation(f48, base_case, [f48], as_above).
derivation(f48, recount, [f48], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, drop, [form(f25, 2)], as_above).
derivation(f48, recount, [form(f48, 2)], as_above).
derivation(f48, drop, [form(f52, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, recount, [f97], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, drop, [form(f49, 15)], as_above).
derivation(f48, recount, [form(f97, 4)], as_above).
derivation(f48, recount, [f241], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, recount, [f293], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, recount, [form(f318, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, recount, [f488], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, recount, [f525], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, recount, [form(f525, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f48, recount, [form(f525, 3)], as_above).
derivation(f48, recount, [f318], as_above).
derivation(f48, drop, [form(f4, 105)], as_above).
derivation(f48, drop, [form(f4, 111)], as_above).
derivation(f48, drop, [form(f14, 56)], as_above).
derivation(f48, recount, [form(f241, 3)], as_above).
derivation(f48, recount, [form(f525, 4)], as_above).
derivation(f48, drop, [form(f4, 136)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f48, drop, [form(f25, 25)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).
derivation(f48, drop, [form(f25, 38)], (count([Square], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).

f51(Player, Opponent, Value) :-
    count([Next],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
measured(f51, [range(0, 30), cost(60), benefit(-0.05046)]).
derivation(f51, recount, [f25], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [f30], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [f50], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, base_case, [f53], as_above).
derivation(f51, recount, [f53], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f51, 4)], as_above).
derivation(f51, and, [form(f51, 4), f5], (count([Next], (blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _), owns(Opponent, Next)), Value))).
derivation(f51, drop, [f27], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [f54], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [f52], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f49, 5)], as_above).
derivation(f51, drop, [f38], as_above).
derivation(f51, recount, [form(f25, 2)], as_above).
derivation(f51, recount, [form(f30, 3)], as_above).
derivation(f51, recount, [f49], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f49, 2)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, base_case, [f51], as_above).
derivation(f51, recount, [f51], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 2)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, drop, [f320], (count([Square], (owns(Opponent, Square), blank(Square2), neighbor(Square2, Dir, Square), neighbor(Square, Dir, _)), Value))).
derivation(f51, recount, [form(f49, 11)], as_above).
derivation(f51, recount, [form(f49, 15)], as_above).
derivation(f51, recount, [form(f50, 4)], as_above).
derivation(f51, drop, [f325], (count([Square], (owns(Opponent, Square), blank(Square2), neighbor(Square2, Dir, Square), neighbor(Square, Dir, _)), Value))).
derivation(f51, base_case, [f294], as_above).
derivation(f51, recount, [f294], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, drop, [f2718], as_above).
derivation(f51, drop, [f3238], as_above).
derivation(f51, recount, [form(f49, 4)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f49, 19)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 3)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 4)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 6)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 9)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 10)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 11)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 12)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 16)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f52, 18)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f51, recount, [form(f25, 25)], (count([Next3], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f51, recount, [form(f25, 26)], (count([Next3], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f51, recount, [form(f25, 38)], (count([Next3], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3), neighbor(Next3, Dir2, _)), Value))).

f52(Player, Opponent, Value) :-
    count([Square, End],
          (blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, _)),
          Value).
measured(f52, [range(0, 134), cost(251), benefit(0.145)]).
derivation(f52, recount, [f25], as_above).
derivation(f52, recount, [f25], (count([Square, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [f50], (count([Dir, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [f50], (count([Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [f53], as_above).
derivation(f52, recount, [f53], (count([End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 9)], (count([Dir, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [f54], (count([Square, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [f54], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [f52], (count([Square, Dir, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [f52], (count([Square, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [f52], (count([Square, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 2)], (count([Square, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 6)], as_above).
derivation(f52, recount, [f49], (count([Square, Dir, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [f49], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f49, 2)], (count([Square, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [form(f49, 2)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [f51], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 2)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [f501], as_above).
derivation(f52, drop, [form(f14, 10)], (count([Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 12)], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 14)], (count([End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 19)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 20)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 21)], (count([Square, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 26)], (count([Square, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [f294], (count([Square, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [f294], (count([Dir, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [f294], (count([Next, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f49, 4)], (count([Dir, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [form(f49, 4)], (count([Dir, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f49, 19)], (count([Square, Dir, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [form(f49, 19)], (count([Square, Dir, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 3)], (count([Square, Dir, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [form(f52, 3)], (count([Dir, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 4)], (count([Square, Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 6)], (count([Square, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 9)], (count([Square, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 10)], (count([Dir, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [form(f52, 10)], (count([Square, Dir, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 11)], (count([Square, Dir, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, recount, [form(f52, 11)], (count([Square, Next, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 12)], (count([End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 16)], (count([Dir, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, recount, [form(f52, 18)], (count([Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 15)], (count([Square, Dir, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, drop, [form(f14, 16)], (count([Dir, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f52, drop, [form(f14, 17)], (count([Dir, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 31)], (count([Dir, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 35)], (count([Next, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 38)], (count([Square, Dir, Next, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 39)], (count([Square, Dir, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 41)], (count([Square, Next, End, Next2], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f52, drop, [form(f14, 44)], (count([Square, Dir, Next, End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).

f53(Player, Opponent, Value) :-
    count([End],
          (blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, _)),
          Value).
measured(f53, [range(0, 39), cost(268), benefit(0.3338)]).
derivation(f53, recount, [f25], as_above).
derivation(f53, recount, [f30], as_above).
derivation(f53, recount, [f50], as_above).
derivation(f53, recount, [f53], as_above).
derivation(f53, and, [f53, f5], (count([End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), owns(Opponent, End)), Value))).
derivation(f53, drop, [f28], as_above).
derivation(f53, recount, [f54], as_above).
derivation(f53, recount, [f52], as_above).
derivation(f53, recount, [f49], as_above).
derivation(f53, recount, [form(f49, 2)], as_above).
derivation(f53, recount, [f51], as_above).
derivation(f53, recount, [form(f52, 2)], as_above).
derivation(f53, recount, [f294], as_above).
derivation(f53, drop, [form(f28, 6)], (count([End], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), owns(Opponent, End)), Value))).
derivation(f53, recount, [form(f49, 4)], as_above).
derivation(f53, recount, [form(f49, 19)], as_above).
derivation(f53, recount, [form(f52, 3)], as_above).
derivation(f53, recount, [form(f52, 4)], as_above).
derivation(f53, recount, [form(f52, 6)], as_above).
derivation(f53, recount, [form(f52, 9)], as_above).
derivation(f53, recount, [form(f52, 10)], as_above).
derivation(f53, recount, [form(f52, 11)], as_above).
derivation(f53, recount, [form(f52, 12)], as_above).
derivation(f53, recount, [form(f52, 16)], as_above).
derivation(f53, recount, [form(f52, 18)], as_above).

f56(Player, Opponent, Value) :-
    count([Square], (square(Square), \+ owns(Player, Square)), Value).
measured(f56, [range(9, 63), cost(34), benefit(-0.03015)]).
derivation(f56, drop, [f10], (count([Square], ((square(Square) ; flips(Player, _, Square)), \+ owns(Player, Square)), Value))).
derivation(f56, drop, [f10], (count([Square], (legal(Player, _), square(Square), \+ owns(Player, Square)), Value))).
derivation(f56, drop, [form(f4, 12)], as_above).
derivation(f56, expand, [form(f56, 2)], (count([Square2], ((legal_move(Player, _) ; \+ can_move(Player)), square(Square2), \+ owns(Player, Square2)), Value))).
derivation(f56, drop, [form(f56, 2)], as_above).
derivation(f56, recount, [form(f56, 2)], (count([Square], (legal(Player, _), square(Square), \+ owns(Player, Square)), Value))).
derivation(f56, regress, [form(f56, 3)], as_above).
derivation(f56, drop, [form(f56, 3)], as_above).
derivation(f56, recount, [form(f56, 3)], as_above).
derivation(f56, drop, [form(f57, 3)], as_above).
derivation(f56, drop, [f58], as_above).
derivation(f56, drop, [f65], as_above).
derivation(f56, recount, [f65], (count([Square], (legal(Player, _), square(Square), \+ owns(Player, Square)), Value))).
derivation(f56, drop, [f56], as_above).
derivation(f56, recount, [f56], (count([Square], ((square(Square) ; flips(Player, _, Square)), \+ owns(Player, Square)), Value))).
derivation(f56, recount, [form(f64, 2)], (count([Square], (legal(Player, _), square(Square), \+ owns(Player, Square)), Value))).
derivation(f56, drop, [form(f67, 2)], as_above).
derivation(f56, drop, [form(f4, 13)], (count([Square], ((square(Square), Square = Square2 ; flips(Player, Square, Square2)), \+ owns(Player, Square2)), Value))).
derivation(f56, expand, [form(f56, 4)], (count([Square2], ((bs(_, _, Player) ; \+ can_move(Player)), square(Square2), \+ owns(Player, Square2)), Value))).
derivation(f56, expand, [form(f56, 4)], (count([Square3], ((legal_move(Player, _) ; \+ legal_move(Player, _)), square(Square3), \+ owns(Player, Square3)), Value))).
derivation(f56, drop, [form(f56, 4)], as_above).
derivation(f56, recount, [form(f56, 4)], (count([Square2], ((legal_move(Player, _) ; \+ can_move(Player)), square(Square2), \+ owns(Player, Square2)), Value))).
derivation(f56, drop, [form(f398, 2)], as_above).
derivation(f56, drop, [form(f398, 3)], as_above).
derivation(f56, drop, [form(f4, 14)], as_above).
derivation(f56, drop, [f698], as_above).
derivation(f56, drop, [form(f4, 88)], as_above).
derivation(f56, drop, [form(f4, 91)], as_above).
derivation(f56, drop, [form(f14, 47)], as_above).
derivation(f56, drop, [f1734], as_above).
derivation(f56, drop, [f700], as_above).
derivation(f56, drop, [f1735], as_above).
derivation(f56, drop, [f697], as_above).
derivation(f56, drop, [f701], as_above).
derivation(f56, drop, [f2956], as_above).
derivation(f56, drop, [f2371], as_above).
derivation(f56, drop, [form(f56, 18)], as_above).
derivation(f56, drop, [form(f56, 18)], (count([Move], (square(Square), (Move = Square ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f56, recount, [form(f56, 18)], (count([Square], ((square(Square), Square = Square2 ; flips(Player, Square, Square2)), \+ owns(Player, Square2)), Value))).
derivation(f56, expand, [form(f56, 19)], (count([Square2], ((blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2) ; \+ can_move(Player)), square(Square2), \+ owns(Player, Square2)), Value))).
derivation(f56, expand, [form(f56, 19)], (count([Square3], ((bs(_, _, Player) ; \+ legal_move(Player, _)), square(Square3), \+ owns(Player, Square3)), Value))).
derivation(f56, drop, [form(f56, 19)], as_above).
derivation(f56, recount, [form(f56, 19)], (count([Square2], ((bs(_, _, Player) ; \+ can_move(Player)), square(Square2), \+ owns(Player, Square2)), Value))).
derivation(f56, expand, [form(f56, 20)], (count([Square3], ((bs(_, _, Player) ; \+ legal_move(Player, _)), square(Square3), \+ owns(Player, Square3)), Value))).
derivation(f56, expand, [form(f56, 20)], (count([Square3], ((legal_move(Player, _) ; \+ bs(_, _, Player)), square(Square3), \+ owns(Player, Square3)), Value))).
derivation(f56, drop, [form(f56, 20)], as_above).
derivation(f56, recount, [form(f56, 20)], (count([Square3], ((legal_move(Player, _) ; \+ legal_move(Player, _)), square(Square3), \+ owns(Player, Square3)), Value))).
derivation(f56, drop, [form(f64, 8)], (count([Move], (square(Square), (Move = Square ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f56, drop, [form(f398, 6)], as_above).
derivation(f56, drop, [f1292], as_above).
derivation(f56, recount, [f1292], (count([Square], ((square(Square) ; flips(Player, _, Square)), \+ owns(Player, Square)), Value))).
derivation(f56, drop, [f5321], as_above).
derivation(f56, recount, [f5321], as_above).
derivation(f56, drop, [form(f4, 86)], as_above).
derivation(f56, drop, [form(f4, 87)], as_above).
derivation(f56, drop, [form(f4, 89)], as_above).

f57(Player, Opponent, Value) :-
    count([Square], flips(Player, _, Square), Value).
measured(f57, [range(0, 31), cost(1124), benefit(1.696)]).
derivation(f57, drop, [f10], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, expand, [f57], (count([Square2], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, drop, [f57], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [f57], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, recount, [f57], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, regress, [form(f56, 3)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f57, drop, [form(f57, 3)], as_above).
derivation(f57, recount, [form(f57, 3)], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, expand, [form(f57, 4)], (count([Square2], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2)), Value))).
derivation(f57, drop, [form(f57, 4)], as_above).
derivation(f57, recount, [form(f57, 4)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, recount, [form(f3, 11)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, recount, [form(f4, 17)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, recount, [form(f57, 7)], as_above).
derivation(f57, and, [form(f57, 7), f5], (count([Square], (flips(Player, _, Square), owns(Opponent, Square)), Value))).
derivation(f57, drop, [f58], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [form(f10, 2)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, recount, [form(f67, 5)], as_above).
derivation(f57, drop, [f56], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, recount, [f67], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, recount, [form(f3, 13)], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, recount, [form(f3, 14)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, recount, [form(f4, 20)], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, recount, [form(f4, 21)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, recount, [form(f67, 2)], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, recount, [form(f67, 3)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, recount, [form(f3, 23)], as_above).
derivation(f57, recount, [form(f4, 28)], as_above).
derivation(f57, expand, [form(f57, 6)], (count([Square2], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), owns(Opponent, Square2)), Value))).
derivation(f57, drop, [form(f57, 6)], (count([Square], (flips(Player, _, Square), owns(Opponent, Square)), Value))).
derivation(f57, recount, [form(f57, 6)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f57, drop, [form(f58, 3)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, expand, [form(f57, 2)], (count([Square2], ((bs(Square, _, Player) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, expand, [form(f57, 2)], (count([Square3], ((legal_move(Player, Square) ; pass = Square, \+ legal_move(Player, _)), flips(Player, Square, Square3), \+ owns(Player, Square3)), Value))).
derivation(f57, drop, [form(f57, 2)], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [form(f57, 2)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, drop, [form(f57, 2)], (count([Square], (flips(Player, Move, Square), (legal_move(Player, Move) ; \+ can_move(Player)), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [form(f57, 2)], (count([Square2], ((legal_move(Player, Square) ; pass = Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, recount, [form(f57, 2)], (count([Square2], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, drop, [form(f57, 15)], as_above).
derivation(f57, recount, [form(f57, 15)], (count([Square], (flips(Player, _, Square), owns(Opponent, Square)), Value))).
derivation(f57, expand, [form(f57, 36)], (count([Square2], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, drop, [form(f57, 36)], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [form(f57, 36)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2)), Value))).
derivation(f57, recount, [form(f57, 36)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, drop, [form(f57, 42)], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [form(f57, 42)], (count([Square2], (bs(Square, _, Player), flips(Player, Square, Square2)), Value))).
derivation(f57, recount, [form(f57, 42)], (count([Square2], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, expand, [form(f57, 44)], (count([Square2], (bs(Square, _, Player), flips(Player, Square, Square2)), Value))).
derivation(f57, drop, [form(f57, 44)], as_above).
derivation(f57, recount, [form(f57, 44)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2)), Value))).
derivation(f57, recount, [form(f3, 183)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, recount, [form(f4, 283)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, drop, [form(f57, 47)], as_above).
derivation(f57, recount, [form(f57, 47)], (count([Square2], (bs(Square, _, Player), flips(Player, Square, Square2)), Value))).
derivation(f57, recount, [form(f67, 22)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, drop, [form(f161, 6)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [form(f161, 10)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, drop, [form(f160, 4)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [form(f160, 8)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, drop, [form(f166, 3)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f57, drop, [form(f166, 7)], (count([Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f57, recount, [form(f3, 64)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f57, recount, [form(f3, 189)], (count([Square2], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, recount, [form(f3, 190)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2)), Value))).
derivation(f57, recount, [form(f4, 82)], (count([Square], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f57, recount, [form(f4, 287)], (count([Square2], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f57, recount, [form(f4, 288)], (count([Square2], (legal_move(Player, Square), flips(Player, Square, Square2)), Value))).

f62(Player, Opponent, Value) :-
    count([Square2],
          (blank(Square),
           neighbor(Square, Dir, _),
           neighbor(Square2, Dir, Next2),
           owns(Player, Next2)),
          Value).
measured(f62, [range(0, 64), cost(1716), benefit(0.2365)]).
derivation(f62, recount, [form(f13, 3)], as_above).
derivation(f62, recount, [f62], as_above).
derivation(f62, recount, [f63], as_above).
derivation(f62, drop, [f28], as_above).
derivation(f62, recount, [f61], as_above).

f63(Player, Opponent, Value) :-
    count([Next2],
          (blank(Square),
           neighbor(Square, Dir, _),
           neighbor(_, Dir, Next2),
           owns(Player, Next2)),
          Value).
measured(f63, [range(0, 52), cost(878), benefit(-0.06673)]).
derivation(f63, recount, [form(f13, 3)], as_above).
derivation(f63, recount, [f62], as_above).
derivation(f63, recount, [f63], as_above).
derivation(f63, and, [f63, f5], as_above).
derivation(f63, drop, [form(f15, 4)], as_above).
derivation(f63, drop, [f177], (count([Square], (owns(Player, Square), blank(Square2), neighbor(Square2, Dir, _), neighbor(_, Dir, Square)), Value))).
derivation(f63, drop, [f173], (count([Square], (owns(Player, Square), blank(Square2), neighbor(Square2, Dir, _), neighbor(_, Dir, Square)), Value))).
derivation(f63, recount, [f61], as_above).

f64(Player, Opponent, Value) :-
    count([Move], legal(Player, Move), Value).
measured(f64, [range(1, 21), cost(35), benefit(-0.04805)]).
derivation(f64, drop, [form(f4, 12)], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f64, recount, [form(f56, 2)], (count([Move], (legal(Player, Move), square(Square), \+ owns(Player, Square)), Value))).
derivation(f64, drop, [form(f4, 15)], as_above).
derivation(f64, expand, [f64], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), \+ owns(Player, Square)), Value))).
derivation(f64, drop, [f64], as_above).
derivation(f64, recount, [f64], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f64, drop, [f58], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f64, recount, [f58], (count([Move], (legal(Player, Move), (Move = Square ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f64, recount, [f65], (count([Move], (legal(Player, Move), square(Square), \+ owns(Player, Square)), Value))).
derivation(f64, expand, [form(f64, 2)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), square(Square2), \+ owns(Player, Square2)), Value))).
derivation(f64, recount, [form(f64, 2)], (count([Move], (legal(Player, Move), square(Square), \+ owns(Player, Square)), Value))).
derivation(f64, expand, [form(f64, 3)], (count([Square], (legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), Value))).
derivation(f64, recount, [form(f64, 3)], as_above).
derivation(f64, drop, [form(f4, 21)], as_above).
derivation(f64, drop, [form(f67, 3)], as_above).
derivation(f64, drop, [form(f4, 13)], (count([Move], (legal(Player, Move), (Move = Square ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f64, drop, [form(f4, 30)], as_above).
derivation(f64, drop, [form(f58, 3)], as_above).
derivation(f64, recount, [form(f58, 3)], as_above).
derivation(f64, drop, [form(f4, 14)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), \+ owns(Player, Square)), Value))).
derivation(f64, recount, [f1973], (count([Move], (legal(Player, Move), symmetric([Square], [c1]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, drop, [f1975], (count([Move], (legal(Player, Move), symmetric([Square], [c1]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, expand, [form(f64, 21)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square2], [c1]), \+ flips(Player, Square, Square2)), Value))).
derivation(f64, recount, [form(f64, 21)], (count([Move], (legal(Player, Move), symmetric([Square], [c1]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, drop, [f1356], as_above).
derivation(f64, drop, [f1359], as_above).
derivation(f64, recount, [f2727], (count([Move], (legal(Player, Move), symmetric([Square], [b1]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, drop, [f2729], (count([Move], (legal(Player, Move), symmetric([Square], [b1]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, drop, [f2818], as_above).
derivation(f64, recount, [f4068], (count([Move], (legal(Player, Move), symmetric([Square], [c2]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, drop, [f4070], (count([Move], (legal(Player, Move), symmetric([Square], [c2]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, expand, [form(f64, 27)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square2], [b1]), \+ flips(Player, Square, Square2)), Value))).
derivation(f64, recount, [form(f64, 27)], (count([Move], (legal(Player, Move), symmetric([Square], [b1]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, expand, [form(f64, 30)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square2], [c2]), \+ flips(Player, Square, Square2)), Value))).
derivation(f64, recount, [form(f64, 30)], (count([Move], (legal(Player, Move), symmetric([Square], [c2]), \+ flips(Player, Move, Square)), Value))).
derivation(f64, drop, [f2814], as_above).
derivation(f64, drop, [f3132], as_above).
derivation(f64, drop, [f2817], as_above).
derivation(f64, drop, [f3136], as_above).
derivation(f64, drop, [form(f59, 2)], as_above).
derivation(f64, expand, [form(f64, 8)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), (Square = Square2 ; flips(Player, Square, Square2)), \+ owns(Player, Square2)), Value))).
derivation(f64, drop, [form(f64, 8)], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f64, recount, [form(f64, 8)], (count([Move], (legal(Player, Move), (Move = Square ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f64, drop, [f4740], as_above).
derivation(f64, recount, [f4740], as_above).
derivation(f64, drop, [f187], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f64, recount, [f187], (count([Move], (legal(Player, Move), (Move = Square ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
derivation(f64, drop, [form(f1088, 19)], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f64, drop, [form(f1088, 28)], as_above).
derivation(f64, drop, [form(f1357, 22)], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f64, drop, [form(f1357, 26)], as_above).
derivation(f64, drop, [form(f1360, 24)], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f64, drop, [form(f1360, 28)], as_above).
derivation(f64, drop, [form(f4, 18)], (count([Square], (legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), Value))).
derivation(f64, drop, [form(f4, 86)], (count([Square], ((bs(Square, _, Player) ; pass = Square, \+ can_move(Player)), \+ owns(Player, Square)), Value))).

f67(Player, Opponent, Value) :-
    count([Move, Square], flips(Player, Move, Square), Value).
measured(f67, [range(0, 59), cost(1123), benefit(0.9853)]).
derivation(f67, recount, [f57], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, recount, [form(f57, 3)], (count([Move, Square], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, recount, [form(f57, 4)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f67, recount, [form(f4, 17)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, recount, [form(f57, 7)], as_above).
derivation(f67, expand, [f67], (count([Square, Square2], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f67, drop, [f67], (count([Move, Square], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, recount, [form(f4, 20)], (count([Move, Square], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, recount, [form(f4, 21)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f67, drop, [form(f67, 2)], as_above).
derivation(f67, expand, [form(f67, 3)], (count([Square, Square2], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2)), Value))).
derivation(f67, drop, [form(f67, 3)], as_above).
derivation(f67, recount, [form(f4, 28)], as_above).
derivation(f67, drop, [form(f161, 2)], as_above).
derivation(f67, drop, [f215], as_above).
derivation(f67, drop, [f219], as_above).
derivation(f67, recount, [form(f57, 6)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f67, drop, [f59], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, recount, [form(f57, 2)], (count([Square, Square2], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f67, recount, [form(f57, 15)], (count([Move, Square], (flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f67, drop, [form(f59, 2)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square)), Value))).
derivation(f67, recount, [form(f57, 36)], (count([Square, Square2], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f67, recount, [form(f57, 42)], (count([Square, Square2], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f67, recount, [form(f57, 44)], (count([Square, Square2], (legal_move(Player, Square), flips(Player, Square, Square2)), Value))).
derivation(f67, recount, [form(f4, 283)], (count([Square, Square2], (legal_move(Player, Square), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f67, recount, [form(f57, 47)], (count([Square, Square2], (bs(Square, _, Player), flips(Player, Square, Square2)), Value))).
derivation(f67, expand, [form(f67, 22)], (count([Square, Square2], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f67, drop, [form(f67, 22)], (count([Move, Square], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, drop, [f187], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, drop, [f1292], (count([Move, Square], (flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, drop, [form(f161, 11)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, drop, [form(f160, 9)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, drop, [form(f225, 2)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f67, recount, [form(f4, 82)], (count([Move, Square], (legal(Player, Move), flips(Player, Move, Square), owns(Opponent, Square)), Value))).
derivation(f67, recount, [form(f4, 287)], (count([Square, Square2], (bs(Square, _, Player), flips(Player, Square, Square2), \+ owns(Player, Square2)), Value))).
derivation(f67, recount, [form(f4, 288)], (count([Square, Square2], (legal_move(Player, Square), flips(Player, Square, Square2)), Value))).

f72(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), owns(Player, A1)), Value).
measured(f72, [range(0, 4), cost(34), benefit(-0.006653), known_as('CORNER')]).
derivation(f72, specialise, [f5], as_above).
derivation(f72, specialise, [form(f11, 3)], (count([A1], (symmetric([A1], [a1]), owns(Player, A1), \+ flips(Opponent, _, A1)), Value))).
derivation(f72, specialise, [form(f721, 3)], as_above).
derivation(f72, specialise, [f725], as_above).
derivation(f72, drop, [f1767], (count([Square], (symmetric([Square], [a1]), owns(Player, Square)), Value))).
derivation(f72, specialise, [f1346], as_above).
derivation(f72, specialise, [f1344], (count([C3, Nw], (symmetric([A1, C3, Nw], [a1, c3, nw]), owns(Player, A1)), Value))).
derivation(f72, specialise, [f1767], (count([A1], (symmetric([A1], [a1]), (symmetric([A1], [c1]) ; symmetric([A1], [a1])), owns(Player, A1)), Value))).
derivation(f72, drop, [f2402], (count([Square], (symmetric([Square], [a1]), owns(Player, Square)), Value))).
derivation(f72, drop, [f1391], as_above).
derivation(f72, drop, [f2940], as_above).
derivation(f72, drop, [f3716], (count([Square], (symmetric([Square], [a1]), owns(Player, Square)), Value))).
derivation(f72, specialise, [f2402], (count([A1], (symmetric([A1], [a1]), (symmetric([A1], [b1]) ; symmetric([A1], [a1])), owns(Player, A1)), Value))).
derivation(f72, drop, [f2383], as_above).
derivation(f72, drop, [f2937], as_above).
derivation(f72, drop, [f2346], as_above).
derivation(f72, drop, [f1685], as_above).
derivation(f72, drop, [f6623], as_above).
derivation(f72, drop, [f6376], (count([A1], (symmetric([A1], [a1]), owns(Player, A1), neighbor(A1, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f72, drop, [f3376], as_above).
derivation(f72, drop, [f5917], as_above).

f73(Player, Opponent, Value) :-
    count([B1], (symmetric([B1], [b1]), owns(Player, B1)), Value).
measured(f73, [range(0, 8), cost(34), benefit(0.02196), known_as('C')]).
derivation(f73, specialise, [f5], as_above).
derivation(f73, specialise, [form(f721, 3)], as_above).
derivation(f73, drop, [f320], (count([B1], (symmetric([B1], [b1]), owns(Player, B1), neighbor(_, Dir, B1), neighbor(B1, Dir, _)), Value))).
derivation(f73, drop, [f173], as_above).
derivation(f73, specialise, [f564], as_above).
derivation(f73, specialise, [f725], as_above).
derivation(f73, specialise, [form(f292, 2)], (count([B1], (symmetric([B1], [b1]), owns(Player, B1), neighbor(_, Dir, B1), neighbor(B1, Dir, _)), Value))).
derivation(f73, drop, [f1246], as_above).
derivation(f73, drop, [f1222], as_above).
derivation(f73, drop, [f1214], as_above).
derivation(f73, drop, [f1768], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, and, [f697, f73], (count([B1], (symmetric([B1], [b1]), \+ owns(Opponent, B1), owns(Player, B1)), Value))).
derivation(f73, regress, [f73], (count([B1], (symmetric([B1], [b1]), owns(Player, B1), \+ (legal(Player, _), \+ symmetric([B1], [b1]))), Value))).
derivation(f73, specialise, [f73], as_above).
derivation(f73, and, [f73, f73], as_above).
derivation(f73, and, [f73, f697], (count([B1], (symmetric([B1], [b1]), owns(Player, B1), \+ owns(Opponent, B1)), Value))).
derivation(f73, drop, [f1699], as_above).
derivation(f73, drop, [f1250], as_above).
derivation(f73, drop, [form(f741, 4)], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, drop, [f2402], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, drop, [f2403], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, drop, [f2404], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, drop, [f2405], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, drop, [f2406], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, drop, [f2407], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, drop, [f2408], (count([Square], (symmetric([Square], [b1]), owns(Player, Square)), Value))).
derivation(f73, drop, [f2384], as_above).
derivation(f73, specialise, [f2402], (count([B1], (symmetric([B1], [b1]), (symmetric([B1], [b1]) ; symmetric([B1], [a1])), owns(Player, B1)), Value))).
derivation(f73, drop, [f2383], as_above).
derivation(f73, drop, [f3625], (count([B1], (symmetric([B1], [b1]), owns(Player, B1), neighbor(_, Dir, B1), neighbor(B1, Dir, _)), Value))).
derivation(f73, drop, [f2395], as_above).
derivation(f73, drop, [f4130], as_above).

f74(Player, Opponent, Value) :-
    count([C1], (symmetric([C1], [c1]), owns(Player, C1)), Value).
measured(f74, [range(0, 8), cost(34), benefit(-0.02598)]).
derivation(f74, specialise, [f5], as_above).
derivation(f74, specialise, [form(f721, 3)], as_above).
derivation(f74, and, [f127, f74], (count([C1], (symmetric([C1], [c1]), owns(Player, C1), \+ flips(Player, _, C1)), Value))).
derivation(f74, specialise, [f564], as_above).
derivation(f74, specialise, [f725], as_above).
derivation(f74, drop, [f767], (count([C1], (symmetric([C1], [c1]), span(_, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, recount, [f767], (count([C1], (symmetric([C1], [c1]), neighbor(_, Dir, Next), span(Next, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, specialise, [f767], (count([B1, C1], (symmetric([B1, C1], [b1, c1]), neighbor(B1, Dir, Next), span(Next, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, specialise, [f767], (count([C1, D1], (symmetric([C1, D1], [c1, d1]), neighbor(D1, Dir, Next), span(Next, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, specialise, [form(f292, 2)], (count([C1], (symmetric([C1], [c1]), owns(Player, C1), neighbor(_, Dir, C1), neighbor(C1, Dir, _)), Value))).
derivation(f74, and, [f698, f74], (count([C1], (symmetric([C1], [c1]), \+ owns(Opponent, C1), owns(Player, C1)), Value))).
derivation(f74, regress, [f74], (count([C1], (symmetric([C1], [c1]), owns(Player, C1), \+ (legal(Player, _), \+ symmetric([C1], [c1]))), Value))).
derivation(f74, specialise, [f74], as_above).
derivation(f74, and, [f74, f74], as_above).
derivation(f74, and, [f74, f698], (count([C1], (symmetric([C1], [c1]), owns(Player, C1), \+ owns(Opponent, C1)), Value))).
derivation(f74, drop, [form(f1349, 2)], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, drop, [f1767], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, drop, [f1768], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, drop, [f1769], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, drop, [f1770], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, drop, [f1771], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, drop, [f1772], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, drop, [f1773], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, drop, [f1774], (count([Square], (symmetric([Square], [c1]), owns(Player, Square)), Value))).
derivation(f74, specialise, [f1346], (count([A3, Ne], (symmetric([C1, A3, Ne], [c1, a3, ne]), owns(Player, C1)), Value))).
derivation(f74, drop, [f1749], as_above).
derivation(f74, specialise, [f1344], (count([C3, N], (symmetric([C1, C3, N], [c1, c3, n]), owns(Player, C1)), Value))).
derivation(f74, specialise, [f1767], (count([C1], (symmetric([C1], [c1]), (symmetric([C1], [c1]) ; symmetric([C1], [a1])), owns(Player, C1)), Value))).
derivation(f74, drop, [f1402], (count([C1], (symmetric([C1], [c1]), span(_, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, specialise, [f1770], (count([C1], (symmetric([C1], [c1]), (symmetric([C1], [c1]) ; symmetric([C1], [b2])), owns(Player, C1)), Value))).
derivation(f74, drop, [f366], as_above).
derivation(f74, drop, [f1746], as_above).
derivation(f74, base_case, [f2462], (count([C1], (symmetric([C1], [c1]), owns(Player, C1), neighbor(_, Dir, C1), neighbor(C1, Dir, _)), Value))).
derivation(f74, recount, [f2462], (count([C1], (symmetric([C1], [c1]), neighbor(_, Dir, C1), span(C1, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f74, specialise, [f2462], (count([C1], (symmetric([C1], [c1]), neighbor(_, Dir, C1), span(C1, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, drop, [f814], as_above).
derivation(f74, recount, [f1396], (count([C1], (symmetric([C1], [c1]), neighbor(_, Dir, Next), span(Next, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, specialise, [f1396], (count([B1], (symmetric([B1, C1], [b1, c1]), neighbor(B1, Dir, Next), span(Next, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, specialise, [f1396], (count([D1], (symmetric([C1, D1], [c1, d1]), neighbor(D1, Dir, Next), span(Next, C1, Dir, Player), neighbor(C1, Dir, _)), Value))).
derivation(f74, drop, [f1752], as_above).

f76(Player, Opponent, Value) :-
    count([B2], (symmetric([B2], [b2]), owns(Player, B2)), Value).
measured(f76, [range(0, 4), cost(34), benefit(-0.05946), known_as('X')]).
derivation(f76, specialise, [f5], as_above).
derivation(f76, specialise, [form(f721, 3)], as_above).
derivation(f76, specialise, [f564], as_above).
derivation(f76, specialise, [f725], as_above).
derivation(f76, specialise, [form(f292, 2)], (count([B2], (symmetric([B2], [b2]), owns(Player, B2), neighbor(_, Dir, B2), neighbor(B2, Dir, _)), Value))).
derivation(f76, drop, [f365], as_above).
derivation(f76, drop, [f351], as_above).
derivation(f76, drop, [f1770], (count([Square], (symmetric([Square], [b2]), owns(Player, Square)), Value))).
derivation(f76, and, [f700, f76], (count([B2], (symmetric([B2], [b2]), \+ owns(Opponent, B2), owns(Player, B2)), Value))).
derivation(f76, specialise, [f1770], (count([B2], (symmetric([B2], [b2]), (symmetric([B2], [c1]) ; symmetric([B2], [b2])), owns(Player, B2)), Value))).
derivation(f76, drop, [f1702], as_above).
derivation(f76, drop, [form(f323, 3)], as_above).
derivation(f76, drop, [f1746], as_above).
derivation(f76, drop, [form(f741, 4)], (count([Square], (symmetric([Square], [b2]), owns(Player, Square)), Value))).
derivation(f76, drop, [f2351], as_above).
derivation(f76, drop, [f3718], (count([Square], (symmetric([Square], [b2]), owns(Player, Square)), Value))).
derivation(f76, drop, [f5917], as_above).

f81(Player, Opponent, Value) :-
    count([D4], (symmetric([D4], [d4]), owns(Player, D4)), Value).
measured(f81, [range(0, 4), cost(34), benefit(-0.03298)]).
derivation(f81, specialise, [f5], as_above).
derivation(f81, specialise, [form(f56, 3)], (count([D4], (symmetric([D4], [d4]), \+ owns(Opponent, D4)), Value))).
derivation(f81, specialise, [form(f721, 3)], as_above).
derivation(f81, specialise, [f564], as_above).
derivation(f81, specialise, [f725], as_above).
derivation(f81, specialise, [form(f292, 2)], (count([D4], (symmetric([D4], [d4]), owns(Player, D4), neighbor(_, Dir, D4), neighbor(D4, Dir, _)), Value))).
derivation(f81, drop, [f1774], (count([Square], (symmetric([Square], [d4]), owns(Player, Square)), Value))).
derivation(f81, specialise, [f1344], (count([C3, Se], (symmetric([C3, E5, Se], [c3, e5, se]), owns(Player, E5)), Value))).
derivation(f81, drop, [f2408], (count([Square], (symmetric([Square], [d4]), owns(Player, Square)), Value))).
derivation(f81, drop, [f3721], (count([Square], (symmetric([Square], [d4]), owns(Player, Square)), Value))).

f106(Player, Opponent, Value) :-
    count([Square], (neighbor(Square, _, Next), owns(Player, Next)), Value).
measured(f106, [range(8, 64), cost(42), benefit(-0.2851)]).
derivation(f106, drop, [f62], as_above).
derivation(f106, drop, [f45], as_above).
derivation(f106, drop, [f48], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, drop, [f41], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, drop, [form(f41, 5)], as_above).
derivation(f106, drop, [form(f48, 2)], as_above).
derivation(f106, expand, [form(f106, 3)], as_above).
derivation(f106, base_case, [form(f106, 3)], as_above).
derivation(f106, recount, [form(f106, 3)], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, recount, [form(f5, 7)], as_above).
derivation(f106, recount, [form(f721, 3)], as_above).
derivation(f106, recount, [f722], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, drop, [form(f41, 3)], (count([Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f106, recount, [f106], as_above).
derivation(f106, drop, [f196], (count([Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f106, drop, [form(f487, 4)], (count([Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f106, recount, [form(f5, 15)], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, recount, [form(f5, 16)], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, recount, [form(f5, 23)], (count([Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f106, recount, [form(f5, 27)], (count([Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f106, recount, [form(f5, 36)], (count([Next], (neighbor(Square, Dir, Next), neighbor(_, Dir, Next2), owns(Player, Next2), owns(Player, Square)), Value))).
derivation(f106, recount, [form(f5, 37)], (count([Next], (neighbor(Square, Dir, Next), neighbor(_, Dir, Next2), owns(Opponent, Next2), owns(Player, Square)), Value))).
derivation(f106, drop, [f2133], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, drop, [form(f2720, 3)], as_above).
derivation(f106, drop, [form(f2720, 7)], as_above).
derivation(f106, drop, [form(f41, 10)], (count([Next], (owns(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f106, base_case, [form(f106, 13)], (count([Next], (owns(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f106, recount, [form(f106, 13)], (count([Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f106, drop, [form(f196, 9)], (count([Next], (owns(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f106, drop, [form(f564, 5)], (count([Next], (owns(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f106, recount, [f721], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, recount, [form(f721, 2)], (count([Square], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f106, drop, [form(f725, 2)], as_above).
derivation(f106, drop, [f727], as_above).
derivation(f106, drop, [form(f3489, 2)], as_above).

f173(Player, Opponent, Value) :-
    count([B1],
          (symmetric([B1], [b1]),
           owns(Player, B1),
           blank(Square),
           neighbor(Square, Dir, _),
           neighbor(_, Dir, B1)),
          Value).
measured(f173, [range(0, 8), cost(228), benefit(0.2858)]).
derivation(f173, specialise, [f63], as_above).
derivation(f173, recount, [f173], as_above).
derivation(f173, and, [f173, f5], as_above).

f215(Player, Opponent, Value) :-
    count([C1, Square], (symmetric([C1], [c1]), flips(Player, C1, Square)), Value).
measured(f215, [range(0, 25), cost(835), benefit(0.1996)]).
derivation(f215, specialise, [form(f67, 5)], as_above).
derivation(f215, expand, [f215], (count([C1, End], (symmetric([C1], [c1]), blank(C1), neighbor(C1, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f215, and, [f215, f487], (count([C1, Square], (symmetric([C1], [c1]), flips(Player, C1, Square), neighbor(C1, Dir, Next), span(Next, Square, Dir, Opponent), neighbor(Square, Dir, _)), Value))).

f318(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
measured(f318, [range(0, 31), cost(46), benefit(-0.0368), known_as('opponent\'s FRONTIER')]).
derivation(f318, drop, [form(f51, 4)], as_above).
derivation(f318, recount, [f48], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, and, [f70, f5], as_above).
derivation(f318, recount, [form(f48, 2)], as_above).
derivation(f318, drop, [f51], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, recount, [f97], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, recount, [form(f97, 4)], as_above).
derivation(f318, recount, [f241], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, base_case, [f293], as_above).
derivation(f318, recount, [f293], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, expand, [form(f318, 2)], as_above).
derivation(f318, base_case, [form(f318, 2)], as_above).
derivation(f318, recount, [form(f318, 2)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, recount, [f488], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, recount, [f525], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, recount, [form(f525, 2)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, recount, [form(f525, 3)], as_above).
derivation(f318, recount, [f318], as_above).
derivation(f318, drop, [form(f323, 3)], (count([Square], (owns(Opponent, Square), blank(Square2), neighbor(Square2, _, Square)), Value))).
derivation(f318, drop, [form(f324, 2)], (count([Square], (owns(Opponent, Square), blank(Square2), neighbor(Square2, _, Square)), Value))).
derivation(f318, drop, [f2741], as_above).
derivation(f318, drop, [form(f52, 9)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f318, recount, [form(f241, 3)], as_above).
derivation(f318, recount, [form(f525, 4)], as_above).
derivation(f318, drop, [f1685], (count([Square], (owns(Opponent, Square), blank(Square2), neighbor(Square2, _, Square)), Value))).

f370(Player, Opponent, Value) :-
    count([Next],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Count),
    Value is sqrt(Count).
measured(f370, [range(0, 5.477), cost(60), benefit(-0.0746)]).
derivation(f370, reshape, [form(f51, 4)], as_above).
derivation(f370, recount, [f370], as_above).
derivation(f370, recount, [f585], as_above).
derivation(f370, drop, [f648], as_above).
derivation(f370, recount, [f836], as_above).
derivation(f370, drop, [f4184], as_above).

f487(Player, Opponent, Value) :-
    count([Square, End],
          (neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, _)),
          Value).
measured(f487, [range(8, 818), cost(153), benefit(-0.5838)]).
derivation(f487, drop, [f52], as_above).
derivation(f487, drop, [form(f42, 3)], as_above).
derivation(f487, recount, [f41], as_above).
derivation(f487, recount, [f41], (count([Square, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f42, 4)], (count([Square, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f52, 2)], (count([Square, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, recount, [f487], (count([Square, Dir, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f487, recount, [f487], (count([Square, Next, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f487, recount, [f487], (count([Square, End, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, recount, [form(f41, 3)], (count([Square, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, recount, [form(f41, 3)], (count([Next, Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, recount, [f292], as_above).
derivation(f487, recount, [form(f292, 4)], (count([Next, Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, recount, [form(f487, 4)], (count([Square, Dir, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, recount, [form(f487, 4)], (count([Square, Next, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, recount, [form(f564, 2)], (count([Square, Dir, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f487, recount, [form(f564, 3)], (count([Square, Next, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f487, drop, [f767], as_above).
derivation(f487, drop, [f1402], as_above).
derivation(f487, drop, [form(f42, 6)], (count([Next, Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f42, 10)], (count([Square, Dir, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f487, drop, [form(f42, 11)], (count([Square, Next, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f487, drop, [form(f42, 12)], (count([Square, End, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f42, 19)], (count([Square, Dir, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f42, 21)], (count([Square, Next, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f52, 9)], (count([Next, Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f52, 10)], (count([Square, Dir, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f487, drop, [form(f52, 11)], (count([Square, Next, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f487, drop, [form(f52, 12)], (count([Square, End, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f52, 16)], (count([Square, Dir, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).
derivation(f487, drop, [form(f52, 18)], (count([Square, Next, Next2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2)), Value))).

f525(Player, Opponent, Value) :-
    count([Square, Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
measured(f525, [range(0, 74), cost(59), benefit(-0.1824), known_as('SUM EMPTY')]).
derivation(f525, recount, [f48], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, recount, [f48], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, drop, [form(f49, 5)], as_above).
derivation(f525, recount, [form(f48, 2)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [f49], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, drop, [form(f49, 2)], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, drop, [form(f49, 11)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, recount, [f241], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, recount, [f241], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, recount, [form(f318, 2)], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, base_case, [f488], as_above).
derivation(f525, expand, [f525], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, base_case, [f525], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, recount, [f525], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, expand, [form(f525, 2)], as_above).
derivation(f525, base_case, [form(f525, 2)], as_above).
derivation(f525, recount, [form(f525, 2)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, recount, [form(f525, 3)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [form(f569, 2)], as_above).
derivation(f525, drop, [form(f578, 3)], (count([Square, Square2], (owns(Opponent, Square), blank(Square2), neighbor(Square2, _, Square)), Value))).
derivation(f525, recount, [f318], as_above).
derivation(f525, recount, [f318], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [form(f566, 2)], as_above).
derivation(f525, drop, [f2739], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [form(f2739, 2)], as_above).
derivation(f525, drop, [f2745], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [f1376], as_above).
derivation(f525, drop, [form(f49, 4)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, drop, [form(f49, 19)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, drop, [form(f52, 16)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, drop, [form(f52, 18)], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f525, recount, [form(f241, 3)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, recount, [form(f525, 4)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [form(f2739, 13)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [form(f2739, 17)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [form(f2745, 4)], (count([Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f525, drop, [form(f2745, 12)], (count([Square, Dir, Next], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).

f539(Player, Opponent, Value) :-
    count([Square], (blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value).
measured(f539, [range(0, 34), cost(60), benefit(0), known_as('opponent\'s EMPTY')]).
derivation(f539, mirror, [f48], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f539, mirror, [form(f48, 2)], as_above).
derivation(f539, drop, [f2720], as_above).
derivation(f539, drop, [form(f2720, 2)], as_above).
derivation(f539, drop, [f3489], as_above).

f619(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _),
           owns(Opponent, Square)),
          Value).
measured(f619, [range(0, 55), cost(50), benefit(0.2289)]).
derivation(f619, and, [f41, f5], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), owns(Opponent, Square)), Value))).
derivation(f619, drop, [f457], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), owns(Opponent, Square)), Value))).
derivation(f619, base_case, [f619], as_above).
derivation(f619, recount, [f619], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _), owns(Opponent, Square)), Value))).
derivation(f619, drop, [f1314], as_above).
derivation(f619, recount, [form(f619, 3)], as_above).
derivation(f619, drop, [f6376], (count([Square], (owns(Opponent, Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Value))).

f696(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), \+ owns(Player, A1)), Value).
measured(f696, [range(0, 4), cost(34), benefit(-0.01434)]).
derivation(f696, specialise, [form(f56, 3)], as_above).
derivation(f696, drop, [f2354], as_above).
derivation(f696, drop, [f2371], (count([Square], (symmetric([Square], [a1]), \+ owns(Player, Square)), Value))).

f697(Player, Opponent, Value) :-
    count([B1], (symmetric([B1], [b1]), \+ owns(Player, B1)), Value).
measured(f697, [range(0, 8), cost(34), benefit(0.02196)]).
derivation(f697, specialise, [form(f56, 3)], as_above).
derivation(f697, drop, [f1749], as_above).
derivation(f697, regress, [f697], (count([B1], (symmetric([B1], [b1]), \+ owns(Player, B1), \+ (legal(Opponent, _), \+ symmetric([B1], [b1]))), Value))).
derivation(f697, and, [f697, f697], as_above).
derivation(f697, drop, [f2351], as_above).
derivation(f697, drop, [f2364], as_above).
derivation(f697, drop, [f2354], as_above).
derivation(f697, drop, [f2371], (count([Square], (symmetric([Square], [b1]), \+ owns(Player, Square)), Value))).
derivation(f697, drop, [f2359], as_above).
derivation(f697, drop, [f2346], as_above).
derivation(f697, drop, [f2361], as_above).
derivation(f697, drop, [f2360], as_above).
derivation(f697, drop, [f2378], as_above).
derivation(f697, drop, [f2378], (count([Square], (legal(Player, _), symmetric([Square], [b1]), \+ owns(Player, Square)), Value))).
derivation(f697, expand, [form(f697, 14)], (count([Square2], ((legal_move(Player, _) ; \+ can_move(Player)), symmetric([Square2], [b1]), \+ owns(Player, Square2)), Value))).
derivation(f697, drop, [form(f697, 14)], as_above).
derivation(f697, recount, [form(f697, 14)], (count([Square], (legal(Player, _), symmetric([Square], [b1]), \+ owns(Player, Square)), Value))).
derivation(f697, drop, [form(f1357, 20)], as_above).
derivation(f697, drop, [form(f400, 2)], as_above).
derivation(f697, recount, [form(f400, 2)], (count([Square], (legal(Player, _), symmetric([Square], [b1]), \+ owns(Player, Square)), Value))).
derivation(f697, drop, [form(f1357, 22)], as_above).
derivation(f697, recount, [form(f2343, 2)], (count([Square], (legal(Player, _), symmetric([Square], [b1]), \+ owns(Player, Square)), Value))).
derivation(f697, recount, [f5892], (count([Square], (legal(Player, _), symmetric([Square], [b1]), \+ owns(Player, Square)), Value))).
derivation(f697, drop, [f6623], as_above).

f698(Player, Opponent, Value) :-
    count([C1], (symmetric([C1], [c1]), \+ owns(Player, C1)), Value).
measured(f698, [range(0, 8), cost(34), benefit(-0.236)]).
derivation(f698, specialise, [form(f56, 3)], as_above).
derivation(f698, and, [f127, f698], (count([C1], (symmetric([C1], [c1]), \+ owns(Player, C1), \+ flips(Opponent, _, C1)), Value))).
derivation(f698, regress, [f698], (count([C1], (symmetric([C1], [c1]), \+ owns(Player, C1), \+ (legal(Opponent, _), \+ symmetric([C1], [c1]))), Value))).
derivation(f698, and, [f698, f698], as_above).
derivation(f698, drop, [f1734], (count([Square], (symmetric([Square], [c1]), \+ owns(Player, Square)), Value))).
derivation(f698, drop, [f1735], (count([Square], (symmetric([Square], [c1]), \+ owns(Player, Square)), Value))).
derivation(f698, drop, [f1713], as_above).
derivation(f698, drop, [f1702], as_above).
derivation(f698, drop, [f1699], as_above).
derivation(f698, drop, [f1722], as_above).
derivation(f698, drop, [f1741], as_above).
derivation(f698, drop, [f1741], (count([Square], (legal(Player, _), symmetric([Square], [c1]), \+ owns(Player, Square)), Value))).
derivation(f698, expand, [form(f698, 12)], (count([Square2], ((legal_move(Player, _) ; \+ can_move(Player)), symmetric([Square2], [c1]), \+ owns(Player, Square2)), Value))).
derivation(f698, drop, [form(f698, 12)], as_above).
derivation(f698, recount, [form(f698, 12)], (count([Square], (legal(Player, _), symmetric([Square], [c1]), \+ owns(Player, Square)), Value))).
derivation(f698, drop, [form(f1088, 17)], as_above).
derivation(f698, drop, [form(f401, 2)], as_above).
derivation(f698, recount, [form(f401, 2)], (count([Square], (legal(Player, _), symmetric([Square], [c1]), \+ owns(Player, Square)), Value))).
derivation(f698, drop, [form(f1088, 19)], as_above).
derivation(f698, recount, [form(f1695, 2)], (count([Square], (legal(Player, _), symmetric([Square], [c1]), \+ owns(Player, Square)), Value))).
derivation(f698, recount, [f5344], (count([Square], (legal(Player, _), symmetric([Square], [c1]), \+ owns(Player, Square)), Value))).
derivation(f698, drop, [f3376], as_above).

f701(Player, Opponent, Value) :-
    count([C2], (symmetric([C2], [c2]), \+ owns(Player, C2)), Value).
measured(f701, [range(0, 8), cost(34), benefit(-0.0000529)]).
derivation(f701, specialise, [form(f56, 3)], as_above).
derivation(f701, regress, [f701], (count([C2], (symmetric([C2], [c2]), \+ owns(Player, C2), \+ (legal(Opponent, _), \+ symmetric([C2], [c2]))), Value))).
derivation(f701, and, [f701, f701], as_above).
derivation(f701, drop, [f2916], as_above).
derivation(f701, drop, [f2940], as_above).
derivation(f701, drop, [f2956], (count([Square], (symmetric([Square], [c2]), \+ owns(Player, Square)), Value))).
derivation(f701, drop, [f2359], as_above).
derivation(f701, drop, [f2937], as_above).
derivation(f701, drop, [f3677], as_above).
derivation(f701, drop, [f3677], (count([Square], (legal(Player, _), symmetric([Square], [c2]), \+ owns(Player, Square)), Value))).
derivation(f701, expand, [form(f701, 10)], (count([Square2], ((legal_move(Player, _) ; \+ can_move(Player)), symmetric([Square2], [c2]), \+ owns(Player, Square2)), Value))).
derivation(f701, drop, [form(f701, 10)], as_above).
derivation(f701, recount, [form(f701, 10)], (count([Square], (legal(Player, _), symmetric([Square], [c2]), \+ owns(Player, Square)), Value))).
derivation(f701, drop, [form(f1360, 22)], as_above).
derivation(f701, drop, [form(f404, 2)], as_above).
derivation(f701, recount, [form(f404, 2)], (count([Square], (legal(Player, _), symmetric([Square], [c2]), \+ owns(Player, Square)), Value))).
derivation(f701, drop, [form(f1360, 24)], as_above).
derivation(f701, recount, [form(f2897, 2)], (count([Square], (legal(Player, _), symmetric([Square], [c2]), \+ owns(Player, Square)), Value))).
derivation(f701, recount, [f6710], (count([Square], (legal(Player, _), symmetric([Square], [c2]), \+ owns(Player, Square)), Value))).

f712(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
measured(f712, [range(8, 64), cost(42), benefit(0.02863)]).
derivation(f712, drop, [f34], as_above).
derivation(f712, drop, [f35], as_above).
derivation(f712, recount, [f712], as_above).
derivation(f712, recount, [f725], as_above).
derivation(f712, recount, [form(f5, 17)], as_above).
derivation(f712, recount, [form(f725, 2)], as_above).
derivation(f712, recount, [form(f725, 3)], as_above).
derivation(f712, recount, [f726], as_above).
derivation(f712, recount, [f727], as_above).

f721(Player, Opponent, Value) :-
    count([Square, Next], (neighbor(Square, _, Next), owns(Player, Next)), Value).
measured(f721, [range(8, 348), cost(41), benefit(-0.008317)]).
derivation(f721, recount, [form(f106, 3)], (count([Square, Dir], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, recount, [form(f106, 3)], (count([Square, Next], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, recount, [form(f5, 7)], as_above).
derivation(f721, recount, [form(f5, 7)], (count([Dir, Next], (neighbor(_, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, regress, [form(f721, 3)], as_above).
derivation(f721, recount, [form(f721, 3)], (count([Square, Dir, Next], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, base_case, [f722], as_above).
derivation(f721, and, [f722, form(f721, 3)], (count([Square, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Player), neighbor(Square, _, End), owns(Player, End)), Value))).
derivation(f721, recount, [f106], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, drop, [f525], (count([Square, Dir], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, drop, [form(f525, 2)], (count([Square, Next], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, drop, [form(f564, 2)], (count([Square, Dir], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, drop, [form(f564, 3)], (count([Square, Next], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, drop, [f745], (count([Square, Square2], (owns(Player, Square), neighbor(Square2, _, Square)), Value))).
derivation(f721, recount, [form(f5, 15)], (count([Square, Next], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, recount, [form(f5, 15)], (count([Dir, Next], (neighbor(_, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, recount, [form(f5, 16)], (count([Dir, End], (neighbor(_, Dir, Next), span(Next, End, Dir, Player)), Value))).
derivation(f721, recount, [form(f5, 23)], (count([End, Dir], (span(_, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f721, recount, [form(f5, 23)], (count([End, Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f721, recount, [form(f5, 27)], (count([Begin, Dir], (span(Begin, End, Dir, Player), neighbor(End, Dir, _)), Value))).
derivation(f721, recount, [form(f5, 36)], (count([Square, Dir], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Player, Next2), owns(Player, Square)), Value))).
derivation(f721, recount, [form(f5, 36)], (count([Square, Next], (neighbor(Square, Dir, Next), neighbor(_, Dir, Next2), owns(Player, Next2), owns(Player, Square)), Value))).
derivation(f721, recount, [form(f5, 37)], (count([Square, Dir], (neighbor(Square, Dir, _), neighbor(_, Dir, Next2), owns(Opponent, Next2), owns(Player, Square)), Value))).
derivation(f721, recount, [form(f5, 37)], (count([Square, Next], (neighbor(Square, Dir, Next), neighbor(_, Dir, Next2), owns(Opponent, Next2), owns(Player, Square)), Value))).
derivation(f721, drop, [form(f2739, 3)], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, drop, [form(f2745, 5)], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, drop, [form(f2745, 6)], as_above).
derivation(f721, recount, [form(f106, 13)], (count([End, Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f721, recount, [form(f106, 13)], (count([Dir, Next], (span(_, End, Dir, Player), neighbor(End, Dir, Next)), Value))).
derivation(f721, drop, [f197], (count([Dir, Next], (neighbor(_, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, drop, [form(f197, 2)], as_above).
derivation(f721, drop, [form(f197, 3)], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, drop, [form(f525, 4)], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, drop, [form(f564, 4)], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, expand, [f721], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, base_case, [f721], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Player, Next)), Value))).
derivation(f721, recount, [f721], (count([Square, Dir, Next], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f721, expand, [form(f721, 2)], as_above).
derivation(f721, base_case, [form(f721, 2)], as_above).
derivation(f721, recount, [form(f721, 2)], (count([Square, Dir, Next], (neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).

f725(Player, Opponent, Value) :-
    count([Square, Dir],
          (neighbor(Square, Dir, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
measured(f725, [range(8, 280), cost(41), benefit(-0.5853)]).
derivation(f725, recount, [f712], as_above).
derivation(f725, recount, [f712], (count([Square, Next], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [f712], (count([Square, Next2], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, drop, [form(f197, 6)], (count([Square, Next], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, drop, [form(f197, 7)], as_above).
derivation(f725, drop, [form(f197, 9)], (count([Square, Next2], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, drop, [f652], as_above).
derivation(f725, drop, [form(f652, 3)], (count([Square, Next], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, drop, [form(f652, 4)], (count([Square, Next2], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [f725], (count([Square, Dir, Next], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [f725], (count([Square, Dir, Next2], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [form(f5, 17)], (count([Square, Next2], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [form(f5, 17)], (count([Dir, Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [form(f5, 17)], (count([Next, Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, drop, [f1346], as_above).
derivation(f725, drop, [f1344], as_above).
derivation(f725, recount, [form(f725, 2)], (count([Square, Dir, Next], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [form(f725, 2)], (count([Square, Next, Next2], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, regress, [form(f725, 3)], (count([Square, Next2], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), \+ (legal(Player, _), \+ (neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, Next2)))), Value))).
derivation(f725, recount, [form(f725, 3)], (count([Square, Dir, Next2], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [f726], as_above).
derivation(f725, recount, [f726], (count([Dir, Next], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f725, recount, [f727], (count([Square, Next], (neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).

f741(Player, Opponent, Value) :-
    count([A1, Next], (symmetric([A1], [a1]), neighbor(A1, _, Next), owns(Player, Next)), Value).
measured(f741, [range(0, 12), cost(34), benefit(-0.3355), known_as('C OR X')]).
derivation(f741, specialise, [form(f721, 3)], as_above).
derivation(f741, specialise, [f564], (count([A1, Next], (symmetric([A1], [a1]), neighbor(A1, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f741, drop, [form(f566, 2)], as_above).
derivation(f741, or, [f73, f76], (count([Square], ((symmetric([Square], [b1]) ; symmetric([Square], [b2])), owns(Player, Square)), Value))).
derivation(f741, regress, [form(f741, 4)], (count([Square], ((symmetric([Square], [b1]) ; symmetric([Square], [b2])), owns(Player, Square), \+ (legal(Player, _), \+ symmetric([Square], [b1]), \+ symmetric([Square], [b2]))), Value))).
derivation(f741, recount, [form(f741, 4)], (count([Square], ((symmetric([Square], [b1]) ; symmetric([Square], [b2])), owns(Player, Square)), Value))).
derivation(f741, recount, [f2733], (count([Square], ((symmetric([Square], [b1]) ; symmetric([Square], [b2])), owns(Player, Square)), Value))).

f767(Player, Opponent, Value) :-
    count([C1, Square],
          (symmetric([C1], [c1]),
           neighbor(Square, Dir, Next),
           span(Next, C1, Dir, Opponent),
           neighbor(C1, Dir, _)),
          Value).
measured(f767, [range(0, 56), cost(77), benefit(-0.1231)]).
derivation(f767, specialise, [f487], as_above).
derivation(f767, recount, [f767], (count([C1, Square, Dir], (symmetric([C1], [c1]), neighbor(Square, Dir, Next), span(Next, C1, Dir, Opponent), neighbor(C1, Dir, _)), Value))).
derivation(f767, recount, [f767], (count([C1, Square, Next], (symmetric([C1], [c1]), neighbor(Square, Dir, Next), span(Next, C1, Dir, Opponent), neighbor(C1, Dir, _)), Value))).
derivation(f767, recount, [f767], (count([C1, Square, Next2], (symmetric([C1], [c1]), neighbor(Square, Dir, Next), span(Next, C1, Dir, Opponent), neighbor(C1, Dir, Next2)), Value))).
derivation(f767, recount, [f2462], (count([C1, Square, End], (symmetric([C1], [c1]), neighbor(Square, Dir, C1), span(C1, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f767, recount, [f2462], (count([C1, Dir, End], (symmetric([C1], [c1]), neighbor(_, Dir, C1), span(C1, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f767, recount, [f2462], (count([C1, End, Next], (symmetric([C1], [c1]), neighbor(_, Dir, C1), span(C1, End, Dir, Opponent), neighbor(End, Dir, Next)), Value))).
derivation(f767, recount, [f1396], as_above).
derivation(f767, recount, [f1396], (count([Square, Next2], (symmetric([C1], [c1]), neighbor(Square, Dir, Next), span(Next, C1, Dir, Opponent), neighbor(C1, Dir, Next2)), Value))).

f1088(Player, Opponent, Value) :-
    count([C1], (symmetric([C1], [c1]), legal(Player, C1)), Value).
measured(f1088, [range(0, 6), cost(34), benefit(-0.1328)]).
derivation(f1088, recount, [f215], (count([C1], (symmetric([C1], [c1]), flips(Player, C1, _)), Value))).
derivation(f1088, specialise, [form(f64, 3)], as_above).
derivation(f1088, specialise, [f4], (count([C1], (symmetric([C1], [c1]), legal_move(Player, C1)), Value))).
derivation(f1088, specialise, [f2784], (count([C1, E], (symmetric([C1, E], [c1, e]), legal_move(Player, C1), blank(C1)), Value))).
derivation(f1088, specialise, [f2784], (count([C1, W], (symmetric([C1, W], [c1, w]), legal_move(Player, C1), blank(C1)), Value))).
derivation(f1088, specialise, [f2784], (count([C1, S], (symmetric([C1, S], [c1, s]), legal_move(Player, C1), blank(C1)), Value))).
derivation(f1088, drop, [f2776], (count([C1], (symmetric([C1], [c1]), legal_move(Player, C1), blank(C1)), Value))).
derivation(f1088, recount, [f2776], (count([C1], (symmetric([C1], [c1]), legal_move(Player, C1), blank(C1)), Value))).
derivation(f1088, specialise, [f2776], (count([C1, W], (symmetric([C1, W], [c1, w]), legal_move(Player, C1), blank(C1)), Value))).
derivation(f1088, specialise, [f2776], (count([C1, Sw], (symmetric([C1, Sw], [c1, sw]), legal_move(Player, C1), blank(C1)), Value))).
derivation(f1088, specialise, [f2776], (count([C1, Se], (symmetric([C1, Se], [c1, se]), legal_move(Player, C1), blank(C1)), Value))).
derivation(f1088, specialise, [form(f2812, 2)], (count([C1], (symmetric([C1], [c1]), legal_move(Player, C1)), Value))).
derivation(f1088, specialise, [f3640], (count([C1], (symmetric([C1], [c1]), legal_move(Player, C1)), Value))).
derivation(f1088, specialise, [f3599], (count([C1], (symmetric([C1], [c1]), legal_move(Player, C1)), Value))).
derivation(f1088, specialise, [f4452], (count([C1], (symmetric([C1, E3], [c1, e3]), legal_move(Player, C1), neighbor(C1, Dir, Next), neighbor(Next, Dir, E3)), Value))).
derivation(f1088, specialise, [f4261], (count([C1], (symmetric([C1, E1], [c1, e1]), legal_move(Player, C1), neighbor(C1, Dir, Next), neighbor(Next, Dir, E1)), Value))).
derivation(f1088, drop, [f1741], (count([Move], (legal(Player, Move), symmetric([Move], [c1]), square(Move), \+ owns(Player, Move)), Value))).
derivation(f1088, expand, [form(f1088, 17)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square], [c1]), square(Square), \+ owns(Player, Square)), Value))).
derivation(f1088, drop, [form(f1088, 17)], (count([Move], (legal(Player, Move), symmetric([Move], [c1]), \+ owns(Player, Move)), Value))).
derivation(f1088, drop, [form(f1088, 17)], (count([Move], (legal(Player, Move), symmetric([Move], [c1]), square(Move)), Value))).
derivation(f1088, recount, [form(f1088, 17)], (count([Move], (legal(Player, Move), symmetric([Move], [c1]), square(Move), \+ owns(Player, Move)), Value))).
derivation(f1088, specialise, [f4139], (count([D2], (symmetric([C1, D2], [c1, d2]), legal_move(Player, C1)), Value))).
derivation(f1088, drop, [f2361], as_above).
derivation(f1088, specialise, [f4263], (count([D1], (symmetric([C1, D1], [c1, d1]), legal_move(Player, C1)), Value))).
derivation(f1088, specialise, [f4260], (count([C1, E1], (symmetric([C1, E1], [c1, e1]), legal_move(Player, C1), neighbor(C1, Dir, Next), neighbor(Next, Dir, E1)), Value))).
derivation(f1088, drop, [f2360], as_above).
derivation(f1088, expand, [form(f1088, 19)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square], [c1]), \+ owns(Player, Square)), Value))).
derivation(f1088, drop, [form(f1088, 19)], (count([Move], (legal(Player, Move), symmetric([Move], [c1])), Value))).
derivation(f1088, recount, [form(f1088, 19)], (count([Move], (legal(Player, Move), symmetric([Move], [c1]), \+ owns(Player, Move)), Value))).
derivation(f1088, expand, [form(f1088, 20)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square], [c1]), square(Square)), Value))).
derivation(f1088, drop, [form(f1088, 20)], (count([Move], (legal(Player, Move), symmetric([Move], [c1])), Value))).
derivation(f1088, recount, [form(f1088, 20)], (count([Move], (legal(Player, Move), symmetric([Move], [c1]), square(Move)), Value))).
derivation(f1088, expand, [form(f1088, 28)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square], [c1])), Value))).
derivation(f1088, recount, [form(f1088, 28)], (count([Move], (legal(Player, Move), symmetric([Move], [c1])), Value))).
derivation(f1088, recount, [form(f1104, 4)], (count([Move], (legal(Player, Move), symmetric([Move], [c1]), square(Move), \+ owns(Player, Move)), Value))).

f1250(Player, Opponent, Value) :-
    count([A1, G1], (symmetric([A1, G1], [a1, g1]), blank(A1), owns(Player, G1)), Value).
measured(f1250, [range(0, 5), cost(47), benefit(0.07359)]).
derivation(f1250, specialise, [f173], as_above).
derivation(f1250, specialise, [f1250], as_above).
derivation(f1250, and, [f1250, f73], as_above).
derivation(f1250, and, [f1250, f696], (count([A1, G1], (symmetric([A1, G1], [a1, g1]), blank(A1), \+ owns(Player, A1), owns(Player, G1)), Value))).
derivation(f1250, and, [f1250, f696], (count([A1, G1], (symmetric([A1, G1], [a1, g1]), blank(A1), \+ owns(Opponent, A1), owns(Player, G1)), Value))).
derivation(f1250, and, [f1250, f697], (count([A1, G1], (symmetric([A1, G1], [a1, g1]), blank(A1), owns(Player, G1), \+ owns(Opponent, G1)), Value))).
derivation(f1250, drop, [f2683], as_above).

f1306(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value).
measured(f1306, [range(0, 31), cost(46), benefit(0), known_as('FRONTIER')]).
derivation(f1306, mirror, [form(f318, 2)], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f1306, mirror, [f318], as_above).
derivation(f1306, drop, [f2747], as_above).

f1323(Player, Opponent, Value) :-
    count([Square, Next], (blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value).
measured(f1323, [range(0, 74), cost(59), benefit(0), known_as('opponent\'s SUM EMPTY')]).
derivation(f1323, mirror, [f525], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f1323, mirror, [form(f525, 2)], (count([Square, Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f1323, mirror, [form(f525, 3)], as_above).
derivation(f1323, drop, [form(f2745, 2)], as_above).
derivation(f1323, mirror, [form(f525, 4)], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Player, Next)), Value))).

f1346(Player, Opponent, Value) :-
    count([C1, Dir],
          (symmetric([C1], [c1]),
           neighbor(C1, Dir, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
measured(f1346, [range(0, 37), cost(35), benefit(-0.2751)]).
derivation(f1346, specialise, [f725], as_above).
derivation(f1346, recount, [f1346], (count([C1, Dir, Next], (symmetric([C1], [c1]), neighbor(C1, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f1346, recount, [f1346], (count([C1, Dir, Next2], (symmetric([C1], [c1]), neighbor(C1, Dir, Next), neighbor(Next, Dir, Next2), owns(Player, Next2)), Value))).

f1356(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), legal(Player, A1)), Value).
measured(f1356, [range(0, 4), cost(34), benefit(-0.0375)]).
derivation(f1356, specialise, [form(f64, 3)], as_above).
derivation(f1356, specialise, [f4], (count([A1], (symmetric([A1], [a1]), legal_move(Player, A1)), Value))).
derivation(f1356, expand, [f1356], (count([A1], (symmetric([A1], [a1]), (legal_move(Player, A1) ; pass = A1, \+ can_move(Player))), Value))).
derivation(f1356, and, [f1356, f696], (count([A1], (symmetric([A1], [a1]), legal(Player, A1), \+ owns(Player, A1)), Value))).
derivation(f1356, and, [f1356, f696], (count([A1], (symmetric([A1], [a1]), legal(Player, A1), \+ owns(Opponent, A1)), Value))).
derivation(f1356, and, [f1356, f1356], as_above).
derivation(f1356, drop, [f2818], (count([Move], (symmetric([Move], [a1]), legal(Player, Move)), Value))).
derivation(f1356, specialise, [f2818], (count([A1], (symmetric([A1], [a1]), (symmetric([A1], [a1]) ; symmetric([A1], [d3])), legal(Player, A1)), Value))).
derivation(f1356, specialise, [form(f2812, 2)], (count([A1], (symmetric([A1], [a1]), legal_move(Player, A1)), Value))).
derivation(f1356, specialise, [f3640], (count([A1], (symmetric([A1], [a1]), legal_move(Player, A1)), Value))).
derivation(f1356, drop, [f2814], (count([Move], (symmetric([Move], [a1]), legal(Player, Move)), Value))).
derivation(f1356, specialise, [f2814], (count([A1], (symmetric([A1], [a1]), (symmetric([A1], [a1]) ; symmetric([A1], [b1])), legal(Player, A1)), Value))).
derivation(f1356, drop, [f2817], (count([Move], (symmetric([Move], [a1]), legal(Player, Move)), Value))).
derivation(f1356, specialise, [f2817], (count([A1], (symmetric([A1], [a1]), (symmetric([A1], [a1]) ; symmetric([A1], [c2])), legal(Player, A1)), Value))).
derivation(f1356, specialise, [f4139], (count([B2], (symmetric([A1, B2], [a1, b2]), legal_move(Player, A1)), Value))).
derivation(f1356, drop, [f2395], as_above).
derivation(f1356, drop, [f4158], (count([A1], (symmetric([A1], [a1]), legal_move(Player, A1)), Value))).
derivation(f1356, drop, [f2177], as_above).

f1357(Player, Opponent, Value) :-
    count([B1], (symmetric([B1], [b1]), legal(Player, B1)), Value).
measured(f1357, [range(0, 7), cost(34), benefit(0.04284)]).
derivation(f1357, specialise, [form(f64, 3)], as_above).
derivation(f1357, specialise, [f4], (count([B1], (symmetric([B1], [b1]), legal_move(Player, B1)), Value))).
derivation(f1357, and, [f697, f1357], (count([B1], (symmetric([B1], [b1]), \+ owns(Player, B1), legal(Player, B1)), Value))).
derivation(f1357, and, [f697, f1357], (count([B1], (symmetric([B1], [b1]), \+ owns(Opponent, B1), legal(Player, B1)), Value))).
derivation(f1357, specialise, [f2784], (count([B1, E], (symmetric([B1, E], [b1, e]), legal_move(Player, B1), blank(B1)), Value))).
derivation(f1357, specialise, [f2784], (count([B1, W], (symmetric([B1, W], [b1, w]), legal_move(Player, B1), blank(B1)), Value))).
derivation(f1357, specialise, [f2784], (count([B1, S], (symmetric([B1, S], [b1, s]), legal_move(Player, B1), blank(B1)), Value))).
derivation(f1357, drop, [f3119], as_above).
derivation(f1357, specialise, [f3640], (count([B1], (symmetric([B1], [b1]), legal_move(Player, B1)), Value))).
derivation(f1357, drop, [f2814], (count([Move], (symmetric([Move], [b1]), legal(Player, Move)), Value))).
derivation(f1357, specialise, [f2814], (count([B1], (symmetric([B1], [b1]), (symmetric([B1], [a1]) ; symmetric([B1], [b1])), legal(Player, B1)), Value))).
derivation(f1357, drop, [f2364], as_above).
derivation(f1357, drop, [f3669], (count([B1], (symmetric([B1], [b1]), legal_move(Player, B1)), Value))).
derivation(f1357, specialise, [f4452], (count([B1], (symmetric([B1, D3], [b1, d3]), legal_move(Player, B1), neighbor(B1, Dir, Next), neighbor(Next, Dir, D3)), Value))).
derivation(f1357, specialise, [f4261], (count([B1], (symmetric([B1, D1], [b1, d1]), legal_move(Player, B1), neighbor(B1, Dir, Next), neighbor(Next, Dir, D1)), Value))).
derivation(f1357, specialise, [f4139], (count([B1], (symmetric([B1, A2], [b1, a2]), legal_move(Player, A2)), Value))).
derivation(f1357, specialise, [f4139], (count([C2], (symmetric([B1, C2], [b1, c2]), legal_move(Player, B1)), Value))).
derivation(f1357, specialise, [f4263], (count([C1], (symmetric([B1, C1], [b1, c1]), legal_move(Player, B1)), Value))).
derivation(f1357, specialise, [f4260], (count([B1, D1], (symmetric([B1, D1], [b1, d1]), legal_move(Player, B1), neighbor(B1, Dir, Next), neighbor(Next, Dir, D1)), Value))).
derivation(f1357, drop, [f2378], (count([Move], (legal(Player, Move), symmetric([Move], [b1]), square(Move), \+ owns(Player, Move)), Value))).
derivation(f1357, expand, [form(f1357, 20)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square], [b1]), square(Square), \+ owns(Player, Square)), Value))).
derivation(f1357, drop, [form(f1357, 20)], (count([Move], (legal(Player, Move), symmetric([Move], [b1]), \+ owns(Player, Move)), Value))).
derivation(f1357, drop, [form(f1357, 20)], (count([Move], (legal(Player, Move), symmetric([Move], [b1]), square(Move)), Value))).
derivation(f1357, recount, [form(f1357, 20)], (count([Move], (legal(Player, Move), symmetric([Move], [b1]), square(Move), \+ owns(Player, Move)), Value))).
derivation(f1357, expand, [form(f1357, 22)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square], [b1]), \+ owns(Player, Square)), Value))).
derivation(f1357, drop, [form(f1357, 22)], (count([Move], (legal(Player, Move), symmetric([Move], [b1])), Value))).
derivation(f1357, recount, [form(f1357, 22)], (count([Move], (legal(Player, Move), symmetric([Move], [b1]), \+ owns(Player, Move)), Value))).
derivation(f1357, expand, [form(f1357, 23)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square], [b1]), square(Square)), Value))).
derivation(f1357, drop, [form(f1357, 23)], (count([Move], (legal(Player, Move), symmetric([Move], [b1])), Value))).
derivation(f1357, recount, [form(f1357, 23)], (count([Move], (legal(Player, Move), symmetric([Move], [b1]), square(Move)), Value))).
derivation(f1357, expand, [form(f1357, 26)], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), symmetric([Square], [b1])), Value))).
derivation(f1357, recount, [form(f1357, 26)], (count([Move], (legal(Player, Move), symmetric([Move], [b1])), Value))).
derivation(f1357, recount, [f5897], (count([Move], (legal(Player, Move), symmetric([Move], [b1]), square(Move), \+ owns(Player, Move)), Value))).

f1361(Player, Opponent, Value) :-
    count([D3], (symmetric([D3], [d3]), legal(Player, D3)), Value).
measured(f1361, [range(0, 5), cost(34), benefit(-0.02493)]).
derivation(f1361, specialise, [form(f64, 3)], as_above).
derivation(f1361, specialise, [f4], (count([D3], (symmetric([D3], [d3]), legal_move(Player, D3)), Value))).
derivation(f1361, specialise, [f2784], (count([D3, E], (symmetric([D3, E], [d3, e]), legal_move(Player, D3), blank(D3)), Value))).
derivation(f1361, specialise, [f2784], (count([D3, W], (symmetric([D3, W], [d3, w]), legal_move(Player, D3), blank(D3)), Value))).
derivation(f1361, specialise, [f2784], (count([D3, S], (symmetric([D3, S], [d3, s]), legal_move(Player, D3), blank(D3)), Value))).
derivation(f1361, specialise, [f2784], (count([D3, N], (symmetric([D3, N], [d3, n]), legal_move(Player, D3), blank(D3)), Value))).
derivation(f1361, drop, [f2818], (count([Move], (symmetric([Move], [d3]), legal(Player, Move)), Value))).
derivation(f1361, specialise, [f2818], (count([D3], (symmetric([D3], [d3]), (symmetric([D3], [a1]) ; symmetric([D3], [d3])), legal(Player, D3)), Value))).
derivation(f1361, specialise, [f3599], (count([D3], (symmetric([D3], [d3]), legal_move(Player, D3)), Value))).
derivation(f1361, specialise, [f4452], (count([F5], (symmetric([D3, F5], [d3, f5]), legal_move(Player, F5), neighbor(F5, Dir, Next), neighbor(Next, Dir, D3)), Value))).
derivation(f1361, specialise, [f4261], (count([D3], (symmetric([D1, D3], [d1, d3]), legal_move(Player, D3), neighbor(D3, Dir, Next), neighbor(Next, Dir, D1)), Value))).
derivation(f1361, specialise, [f4555], (count([F4], (symmetric([D2, F4], [d2, f4]), legal_move(Player, F4), neighbor(F4, Dir, Next), neighbor(Next, Dir, D2)), Value))).
derivation(f1361, specialise, [f4139], (count([D2], (symmetric([D2, E3], [d2, e3]), legal_move(Player, E3)), Value))).
derivation(f1361, specialise, [f4139], (count([C2], (symmetric([C2, D3], [c2, d3]), legal_move(Player, D3)), Value))).
derivation(f1361, specialise, [f4139], (count([D3], (symmetric([D3, C4], [d3, c4]), legal_move(Player, C4)), Value))).
derivation(f1361, specialise, [f4263], (count([D2], (symmetric([D2, D3], [d2, d3]), legal_move(Player, D3)), Value))).
derivation(f1361, specialise, [f4260], (count([D1, D3], (symmetric([D1, D3], [d1, d3]), legal_move(Player, D3), neighbor(D3, Dir, Next), neighbor(Next, Dir, D1)), Value))).

f1391(Player, Opponent, Value) :-
    count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Opponent, A1), blank(B1)), Value).
measured(f1391, [range(0, 4), cost(47), benefit(-0.01847)]).
derivation(f1391, specialise, [form(f525, 3)], as_above).
derivation(f1391, specialise, [f318], as_above).
derivation(f1391, specialise, [f1391], as_above).
derivation(f1391, and, [f1391, f72], as_above).
derivation(f1391, and, [f1391, f696], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Opponent, A1), \+ owns(Player, A1), blank(B1)), Value))).
derivation(f1391, and, [f1391, f697], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Opponent, A1), blank(B1), \+ owns(Player, B1)), Value))).
derivation(f1391, and, [f1391, f697], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Opponent, A1), blank(B1), \+ owns(Opponent, B1)), Value))).
derivation(f1391, and, [f1391, f2046], as_above).
derivation(f1391, drop, [f2561], as_above).
derivation(f1391, specialise, [f1376], as_above).
derivation(f1391, and, [f2346, f697], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Opponent, A1), \+ owns(Opponent, B1), \+ owns(Player, B1)), Value))).
derivation(f1391, specialise, [f1685], as_above).
derivation(f1391, drop, [f3351], as_above).

f1746(Player, Opponent, Value) :-
    count([C1, B2], (symmetric([C1, B2], [c1, b2]), owns(Player, C1), owns(Player, B2)), Value).
measured(f1746, [range(0, 8), cost(39), benefit(0.05566)]).
derivation(f1746, and, [f74, f76], as_above).
derivation(f1746, regress, [f1746], (count([C1, B2], (symmetric([C1, B2], [c1, b2]), owns(Player, C1), owns(Player, B2), \+ (legal(Player, _), \+ symmetric([C1, B2], [c1, b2]))), Value))).
derivation(f1746, specialise, [f1746], as_above).
derivation(f1746, and, [f1746, f74], as_above).
derivation(f1746, and, [f1746, f76], as_above).
derivation(f1746, and, [f1746, f698], (count([C1, B2], (symmetric([C1, B2], [c1, b2]), owns(Player, C1), \+ owns(Opponent, C1), owns(Player, B2)), Value))).
derivation(f1746, and, [f1746, f700], (count([C1, B2], (symmetric([C1, B2], [c1, b2]), owns(Player, C1), owns(Player, B2), \+ owns(Opponent, B2)), Value))).
derivation(f1746, specialise, [form(f619, 3)], as_above).
derivation(f1746, drop, [f2604], as_above).

f2046(Player, Opponent, Value) :-
    count([C1, W], (symmetric([A1, C1, W], [a1, c1, w]), owns(Player, A1)), Value).
measured(f2046, [range(0, 8), cost(35), benefit(-0.03837)]).
derivation(f2046, specialise, [f1346], as_above).
derivation(f2046, drop, [form(f2383, 3)], (count([Square, Square2], (legal(Opponent, Move), symmetric([Square, Square2], [a1, b1]), owns(Player, Square), \+ flips(Opponent, Move, Square), \+ flips(Opponent, Move, Square2)), Value))).

f2143(Player, Opponent, Value) :-
    count([Square],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           owns(Player, Next),
           neighbor(Next, Dir, _)),
          Value).
measured(f2143, [range(0, 17), cost(58), benefit(-0.1224)]).
derivation(f2143, and, [f4, form(f25, 2)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, expand, [f2143], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, drop, [f2143], as_above).
derivation(f2143, recount, [f2143], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, expand, [form(f2143, 2)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Player, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f2143, drop, [form(f2143, 2)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2143, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, expand, [form(f2143, 3)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2143, 3)], as_above).
derivation(f2143, expand, [form(f2143, 6)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), owns(Player, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f2143, recount, [form(f2143, 6)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [f2721], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [f2722], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 2)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 3)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [f2723], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [f2724], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [f2725], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2721, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2721, 3)], as_above).
derivation(f2143, recount, [form(f2722, 4)], as_above).
derivation(f2143, recount, [form(f2722, 5)], as_above).
derivation(f2143, recount, [form(f2722, 6)], as_above).
derivation(f2143, recount, [form(f2723, 2)], as_above).
derivation(f2143, recount, [form(f2724, 2)], as_above).
derivation(f2143, recount, [form(f2725, 2)], as_above).
derivation(f2143, recount, [f2742], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [f2743], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2721, 4)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 7)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 8)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 9)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 11)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 12)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 15)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 19)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 20)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2722, 22)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2723, 3)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2724, 3)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2725, 3)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2742, 2)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2743, 2)], (count([Square], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Player, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2143, recount, [form(f2143, 5)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Player, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f2143, recount, [form(f2722, 25)], as_above).
derivation(f2143, recount, [form(f2722, 26)], as_above).
derivation(f2143, recount, [form(f2722, 29)], as_above).
derivation(f2143, recount, [form(f2722, 33)], as_above).
derivation(f2143, recount, [form(f2722, 34)], as_above).
derivation(f2143, recount, [form(f2722, 36)], as_above).

f2346(Player, Opponent, Value) :-
    count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), \+ owns(Player, B1)), Value).
measured(f2346, [range(0, 5), cost(45), benefit(-0.02113)]).
derivation(f2346, and, [f697, f72], as_above).
derivation(f2346, regress, [f2346], (count([Square, Square2], (legal(Opponent, Move), symmetric([Square, Square2], [a1, b1]), owns(Player, Square), \+ flips(Opponent, Move, Square), \+ (owns(Player, Square2), \+ flips(Opponent, Move, Square2))), Value))).
derivation(f2346, regress, [f2346], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), \+ owns(Player, B1), \+ (legal(Opponent, Move), \+ (symmetric([A1, B1], [a1, b1]), \+ flips(Opponent, Move, A1)))), Value))).
derivation(f2346, and, [f2346, f72], as_above).
derivation(f2346, and, [f2346, f696], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), \+ owns(Opponent, A1), \+ owns(Player, B1)), Value))).
derivation(f2346, and, [f2346, f697], as_above).
derivation(f2346, and, [f2346, f2046], as_above).
derivation(f2346, drop, [f5263], as_above).
derivation(f2346, drop, [f5195], as_above).
derivation(f2346, drop, [f5254], as_above).

f2351(Player, Opponent, Value) :-
    count([B1, B2], (symmetric([B1, B2], [b1, b2]), \+ owns(Player, B1), owns(Opponent, B2)), Value).
measured(f2351, [range(0, 8), cost(45), benefit(-0.0564)]).
derivation(f2351, and, [f697, f76], as_above).
derivation(f2351, regress, [f2351], (count([B1, B2], (symmetric([B1, B2], [b1, b2]), \+ owns(Player, B1), owns(Opponent, B2), \+ (legal(Opponent, _), \+ symmetric([B1, B2], [b1, b2]))), Value))).
derivation(f2351, and, [f2351, f76], as_above).
derivation(f2351, and, [f2351, f697], as_above).
derivation(f2351, and, [f2351, f700], (count([B1, B2], (symmetric([B1, B2], [b1, b2]), \+ owns(Player, B1), owns(Opponent, B2), \+ owns(Player, B2)), Value))).
derivation(f2351, drop, [f3180], as_above).

f2354(Player, Opponent, Value) :-
    count([A1, B1],
          (symmetric([A1, B1], [a1, b1]),
           \+ owns(Player, A1),
           \+ owns(Player, B1)),
          Value).
measured(f2354, [range(0, 8), cost(39), benefit(-0.0007169)]).
derivation(f2354, and, [f697, f696], as_above).
derivation(f2354, regress, [f2354], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), \+ owns(Player, A1), \+ owns(Player, B1), \+ (legal(Opponent, _), \+ symmetric([A1, B1], [a1, b1]))), Value))).
derivation(f2354, and, [f2354, f696], as_above).
derivation(f2354, and, [f2354, f697], as_above).
derivation(f2354, drop, [f4476], as_above).
derivation(f2354, drop, [f4481], as_above).

f2360(Player, Opponent, Value) :-
    count([B1, C1], (symmetric([B1, C1], [b1, c1]), \+ owns(Player, B1), legal(Player, C1)), Value).
measured(f2360, [range(0, 6), cost(45), benefit(0.05539)]).
derivation(f2360, and, [f697, form(f1088, 2)], as_above).
derivation(f2360, expand, [f2360], (count([B1, C1], (symmetric([B1, C1], [b1, c1]), \+ owns(Player, B1), (legal_move(Player, C1) ; pass = C1, \+ can_move(Player))), Value))).
derivation(f2360, and, [f2360, f697], as_above).
derivation(f2360, and, [f2360, f698], (count([B1, C1], (symmetric([B1, C1], [b1, c1]), \+ owns(Player, B1), legal(Player, C1), \+ owns(Player, C1)), Value))).
derivation(f2360, and, [f2360, f698], (count([B1, C1], (symmetric([B1, C1], [b1, c1]), \+ owns(Player, B1), legal(Player, C1), \+ owns(Opponent, C1)), Value))).
derivation(f2360, and, [f2360, form(f1088, 2)], as_above).
derivation(f2360, drop, [f5593], as_above).

f2361(Player, Opponent, Value) :-
    count([B1, C1],
          (symmetric([B1, C1], [b1, c1]),
           \+ owns(Player, B1),
           legal(Opponent, C1)),
          Value).
measured(f2361, [range(0, 6), cost(45), benefit(-0.02204)]).
derivation(f2361, and, [f697, form(f1088, 2)], as_above).
derivation(f2361, expand, [f2361], (count([B1, C1], (symmetric([B1, C1], [b1, c1]), \+ owns(Player, B1), (legal_move(Opponent, C1) ; pass = C1, \+ can_move(Opponent))), Value))).
derivation(f2361, and, [f2361, f697], as_above).
derivation(f2361, and, [f2361, f698], (count([B1, C1], (symmetric([B1, C1], [b1, c1]), \+ owns(Player, B1), legal(Opponent, C1), \+ owns(Player, C1)), Value))).
derivation(f2361, and, [f2361, f698], (count([B1, C1], (symmetric([B1, C1], [b1, c1]), \+ owns(Player, B1), legal(Opponent, C1), \+ owns(Opponent, C1)), Value))).
derivation(f2361, and, [f2361, form(f1088, 2)], as_above).
derivation(f2361, drop, [f5404], as_above).

f2383(Player, Opponent, Value) :-
    count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1)), Value).
measured(f2383, [range(0, 8), cost(39), benefit(-0.003064)]).
derivation(f2383, and, [f73, f72], as_above).
derivation(f2383, regress, [f2383], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1), \+ (legal(Player, _), \+ symmetric([A1, B1], [a1, b1]))), Value))).
derivation(f2383, regress, [f2383], (count([Square, Square2], (legal(Opponent, Move), symmetric([Square, Square2], [a1, b1]), owns(Player, Square), \+ flips(Opponent, Move, Square), owns(Player, Square2), \+ flips(Opponent, Move, Square2)), Value))).
derivation(f2383, regress, [f2383], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1), \+ (legal(Opponent, Move), \+ (symmetric([A1, B1], [a1, b1]), \+ flips(Opponent, Move, A1), \+ flips(Opponent, Move, B1)))), Value))).
derivation(f2383, specialise, [f2383], as_above).
derivation(f2383, and, [f2383, f72], as_above).
derivation(f2383, and, [f2383, f73], as_above).
derivation(f2383, and, [f2383, f696], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), \+ owns(Opponent, A1), owns(Player, B1)), Value))).
derivation(f2383, and, [f2383, f697], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1), \+ owns(Opponent, B1)), Value))).
derivation(f2383, and, [f2383, f2046], as_above).
derivation(f2383, expand, [form(f2383, 3)], (count([Square2, Square3], ((legal_move(Opponent, Square) ; pass = Square, \+ can_move(Opponent)), symmetric([Square2, Square3], [a1, b1]), owns(Player, Square2), \+ flips(Opponent, Square, Square2), owns(Player, Square3), \+ flips(Opponent, Square, Square3)), Value))).
derivation(f2383, drop, [form(f2383, 3)], (count([A1, B1], (symmetric([A1, B1], [a1, b1]), owns(Player, A1), owns(Player, B1), \+ flips(Opponent, _, A1), \+ flips(Opponent, _, B1)), Value))).
derivation(f2383, drop, [form(f2383, 3)], (count([Square, Square2], (legal(Opponent, Move), symmetric([Square, Square2], [a1, b1]), owns(Player, Square), owns(Player, Square2), \+ flips(Opponent, Move, Square2)), Value))).
derivation(f2383, drop, [form(f2383, 3)], (count([Square, Square2], (legal(Opponent, Move), symmetric([Square, Square2], [a1, b1]), owns(Player, Square), \+ flips(Opponent, Move, Square), owns(Player, Square2)), Value))).
derivation(f2383, recount, [form(f2383, 3)], (count([Square2], (legal(Opponent, Move), symmetric([Square, Square2], [a1, b1]), owns(Player, Square), \+ flips(Opponent, Move, Square), owns(Player, Square2), \+ flips(Opponent, Move, Square2)), Value))).
derivation(f2383, drop, [f4750], as_above).
derivation(f2383, specialise, [form(f619, 3)], as_above).
derivation(f2383, drop, [f4755], as_above).
derivation(f2383, specialise, [f6376], as_above).

f2720(Player, Opponent, Value) :-
    count([Square],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           owns(Player, Next)),
          Value).
measured(f2720, [range(0, 18), cost(58), benefit(-0.4395)]).
derivation(f2720, drop, [f2143], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, drop, [form(f2143, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, drop, [form(f2143, 3)], as_above).
derivation(f2720, expand, [f2720], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, drop, [f2720], as_above).
derivation(f2720, recount, [f2720], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, drop, [form(f2143, 6)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [f2747], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, expand, [form(f2720, 2)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Player, Next3)), Value))).
derivation(f2720, drop, [form(f2720, 2)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f2720, 2)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, expand, [form(f2720, 3)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f2720, 3)], as_above).
derivation(f2720, drop, [form(f2722, 3)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, expand, [form(f2720, 7)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, _, Next3), owns(Player, Next3)), Value))).
derivation(f2720, recount, [form(f2720, 7)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, drop, [form(f2722, 6)], as_above).
derivation(f2720, recount, [f2744], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [f2745], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f2745, 2)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [f2746], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, drop, [form(f2722, 9)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f2744, 4)], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f2744, 5)], as_above).
derivation(f2720, recount, [form(f2745, 5)], as_above).
derivation(f2720, recount, [form(f2745, 6)], as_above).
derivation(f2720, recount, [form(f2746, 3)], as_above).
derivation(f2720, recount, [form(f2747, 2)], as_above).
derivation(f2720, recount, [f3489], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [f3490], (count([Square], (bs(Square, _, Player), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, drop, [form(f2143, 5)], (count([Square], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Player, Next3)), Value))).
derivation(f2720, recount, [form(f2744, 7)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f2745, 4)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f2745, 12)], (count([Square], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f3489, 2)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Player, Next)), Value))).
derivation(f2720, recount, [form(f3490, 2)], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), owns(Player, Next)), Value))).

f2734(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [b2])),
           owns(Opponent, Square)),
          Value).
measured(f2734, [range(0, 12), cost(34), benefit(0), known_as('opponent\'s C OR X')]).
derivation(f2734, mirror, [form(f741, 4)], as_above).

f2737(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, _)),
          Value).
measured(f2737, [range(0, 52), cost(42), benefit(-0.01937)]).
derivation(f2737, recount, [form(f4, 104)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f4, 110)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f4, 114)], as_above).
derivation(f2737, expand, [form(f2737, 3)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2737, 3)], as_above).
derivation(f2737, drop, [f2718], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, drop, [f2724], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f3, 78)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f4, 129)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, drop, [form(f2718, 2)], as_above).
derivation(f2737, drop, [form(f2724, 2)], as_above).
derivation(f2737, recount, [f2735], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 2)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 3)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [f2736], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, expand, [f2737], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, drop, [f2737], as_above).
derivation(f2737, recount, [f2737], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [f2738], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f3, 83)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f3, 85)], as_above).
derivation(f2737, recount, [form(f14, 55)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f15, 44)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, drop, [f2972], as_above).
derivation(f2737, drop, [f2973], as_above).
derivation(f2737, recount, [form(f2738, 3)], as_above).
derivation(f2737, drop, [form(f2718, 4)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, drop, [form(f2724, 3)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 4)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 5)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 6)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 7)], as_above).
derivation(f2737, recount, [form(f2735, 8)], as_above).
derivation(f2737, recount, [form(f2735, 9)], as_above).
derivation(f2737, recount, [form(f2736, 2)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2736, 3)], as_above).
derivation(f2737, expand, [form(f2737, 2)], (count([Next3], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f2737, drop, [form(f2737, 2)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2737, 2)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2738, 2)], (count([Next], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, drop, [f3623], (count([Next2], (neighbor(_, Dir, Next), neighbor(Next, Dir, Next2), legal_move(Player, Square2), neighbor(Square2, Dir2, Next2), neighbor(Next2, Dir2, _)), Value))).
derivation(f2737, recount, [form(f3, 109)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f14, 57)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f15, 47)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, drop, [f4263], as_above).
derivation(f2737, recount, [form(f2735, 19)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 20)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 21)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 30)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 31)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 35)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 40)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 41)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2735, 43)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2736, 8)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, expand, [form(f2737, 4)], (count([Next3], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).
derivation(f2737, recount, [form(f2737, 4)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f2738, 8)], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, _)), Value))).
derivation(f2737, recount, [form(f4, 132)], (count([Next3], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, _)), Value))).

f2738(Player, Opponent, Value) :-
    count([Next2],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, Next2)),
          Value).
measured(f2738, [range(0, 58), cost(42), benefit(-0.004031)]).
derivation(f2738, recount, [form(f4, 104)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f4, 110)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f4, 114)], as_above).
derivation(f2738, recount, [form(f2737, 3)], as_above).
derivation(f2738, drop, [f2719], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, drop, [f2725], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f3, 78)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f4, 129)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, drop, [form(f2719, 2)], as_above).
derivation(f2738, drop, [form(f2725, 2)], as_above).
derivation(f2738, recount, [f2735], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 2)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 3)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [f2736], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [f2737], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, expand, [f2738], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, drop, [f2738], as_above).
derivation(f2738, recount, [f2738], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f3, 83)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f3, 85)], as_above).
derivation(f2738, recount, [form(f14, 55)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f15, 44)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, expand, [form(f2738, 3)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2738, 3)], as_above).
derivation(f2738, drop, [form(f2719, 4)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, drop, [form(f2725, 3)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 4)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 5)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 6)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 7)], as_above).
derivation(f2738, recount, [form(f2735, 8)], as_above).
derivation(f2738, recount, [form(f2735, 9)], as_above).
derivation(f2738, recount, [form(f2736, 2)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2736, 3)], as_above).
derivation(f2738, recount, [form(f2737, 2)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, expand, [form(f2738, 2)], (count([Next4], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, Next4)), Value))).
derivation(f2738, drop, [form(f2738, 2)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2738, 2)], (count([Next2], (bs(Square, _, Player), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, drop, [f3610], as_above).
derivation(f2738, drop, [f3611], as_above).
derivation(f2738, drop, [f3616], as_above).
derivation(f2738, drop, [f3614], as_above).
derivation(f2738, recount, [form(f3, 109)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f14, 57)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f15, 47)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, drop, [f4429], (count([Next2], (legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2), neighbor(Next2, _, _)), Value))).
derivation(f2738, recount, [form(f2735, 19)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 20)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 21)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 30)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 31)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 35)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 40)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 41)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2735, 43)], (count([Next2], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2736, 8)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f2737, 4)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, expand, [form(f2738, 8)], (count([Next4], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, Next4)), Value))).
derivation(f2738, recount, [form(f2738, 8)], (count([Next2], (bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, Next2)), Value))).
derivation(f2738, recount, [form(f4, 132)], (count([Next4], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), neighbor(Next3, Dir2, Next4)), Value))).

f2739(Player, Opponent, Value) :-
    count([Square, Dir],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next)),
          Value).
measured(f2739, [range(0, 56), cost(57), benefit(-0.002342)]).
derivation(f2739, recount, [form(f4, 105)], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f4, 105)], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f4, 115)], as_above).
derivation(f2739, recount, [form(f4, 115)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [f2716], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2716, 2)], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, and, [f2749, form(f2739, 3)], (count([Square, Dir], (blank(Square), legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f2739, 3)], (count([Square, Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, and, [form(f2739, 3), f2749], (count([Square, Dir], (neighbor(Square, Dir, Next), owns(Opponent, Next), legal_move(Player, Square), blank(Square)), Value))).
derivation(f2739, drop, [form(f2716, 4)], as_above).
derivation(f2739, drop, [form(f2716, 5)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [f2739], as_above).
derivation(f2739, recount, [f2739], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2739, 2)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f2739, 2)], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [f2740], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [f2740], (count([Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [f2741], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [f2829], as_above).
derivation(f2739, drop, [f2828], as_above).
derivation(f2739, drop, [form(f2716, 11)], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2716, 12)], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2716, 15)], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2716, 19)], (count([Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f2739, 4)], (count([Square, Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f2740, 2)], as_above).
derivation(f2739, recount, [form(f2740, 2)], (count([Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f2741, 2)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2716, 25)], (count([Square, Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2716, 26)], as_above).
derivation(f2739, drop, [form(f2716, 29)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2716, 33)], (count([Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2739, 13)], (count([Square, Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f2739, 13)], (count([Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, drop, [form(f2739, 17)], (count([Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f2739, 17)], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value))).
derivation(f2739, recount, [form(f4, 136)], (count([Square, Dir2], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, Dir2, Next3), owns(Opponent, Next3)), Value))).
derivation(f2739, recount, [form(f4, 136)], (count([Square, Next3], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).

f2741(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           owns(Opponent, Next)),
          Value).
measured(f2741, [range(0, 29), cost(44), benefit(-0.03267)]).
derivation(f2741, recount, [form(f4, 105)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, recount, [form(f4, 115)], as_above).
derivation(f2741, recount, [form(f2739, 3)], as_above).
derivation(f2741, drop, [f2718], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, recount, [form(f3, 79)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, drop, [form(f2718, 2)], as_above).
derivation(f2741, recount, [f2739], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, recount, [form(f2739, 2)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, recount, [f2740], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, drop, [f2741], as_above).
derivation(f2741, recount, [f2741], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, recount, [form(f3, 86)], as_above).
derivation(f2741, drop, [form(f2716, 22)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, recount, [form(f2739, 4)], as_above).
derivation(f2741, recount, [form(f2740, 2)], as_above).
derivation(f2741, recount, [form(f2741, 2)], as_above).
derivation(f2741, drop, [f3652], as_above).
derivation(f2741, drop, [f3238], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), blank(Square2), neighbor(Square2, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, drop, [f4174], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next), neighbor(Next, _, _)), Value))).
derivation(f2741, drop, [f3523], as_above).
derivation(f2741, drop, [f4137], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next), neighbor(_, Dir2, Next2), neighbor(Next2, Dir2, Next)), Value))).
derivation(f2741, drop, [f4784], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next), neighbor(Next, _, _)), Value))).
derivation(f2741, drop, [f4130], (count([Square], (owns(Opponent, Square), legal_move(Player, Square2), neighbor(Square2, _, Square)), Value))).
derivation(f2741, drop, [form(f2716, 36)], as_above).
derivation(f2741, recount, [form(f2739, 13)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, recount, [form(f2739, 17)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f2741, recount, [form(f4, 136)], (count([Next3], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2), blank(Square), neighbor(Square, _, Next3), owns(Opponent, Next3)), Value))).

f2749(Player, Opponent, Value) :-
    count([Square, Dir], (legal_move(Player, Square), neighbor(Square, Dir, _)), Value).
measured(f2749, [range(0, 133), cost(41), benefit(-0.05126)]).
derivation(f2749, recount, [form(f4, 119)], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Value))).
derivation(f2749, recount, [form(f4, 119)], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [f2749], as_above).
derivation(f2749, recount, [f2749], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, drop, [form(f2739, 3)], as_above).
derivation(f2749, recount, [form(f2751, 4)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, recount, [form(f2751, 4)], (count([Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, recount, [form(f4, 140)], as_above).
derivation(f2749, drop, [f2735], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Value))).
derivation(f2749, drop, [form(f2735, 2)], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [f2739], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Value))).
derivation(f2749, drop, [form(f2739, 2)], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [f2745], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Value))).
derivation(f2749, drop, [form(f2745, 2)], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [f2784], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Value))).
derivation(f2749, drop, [f2776], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Value))).
derivation(f2749, drop, [form(f2735, 7)], as_above).
derivation(f2749, drop, [form(f2735, 8)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [form(f2739, 4)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [form(f2745, 5)], as_above).
derivation(f2749, drop, [form(f2745, 6)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [form(f2749, 2)], (count([Square, Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, recount, [form(f2749, 2)], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, recount, [f2750], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Value))).
derivation(f2749, recount, [f2750], (count([Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, recount, [f2751], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [form(f2735, 30)], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, drop, [form(f2735, 31)], (count([Square, Dir], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, _)), Value))).
derivation(f2749, drop, [form(f2735, 35)], (count([Square, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2749, drop, [form(f2735, 40)], (count([Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, drop, [form(f2739, 13)], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, drop, [form(f2739, 17)], (count([Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, drop, [form(f2745, 4)], (count([Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, drop, [form(f2745, 12)], (count([Square, Dir, Next], (legal_move(Player, Square), blank(Square), neighbor(Square, Dir, Next)), Value))).
derivation(f2749, recount, [form(f2749, 3)], (count([Square, Dir, Next], (legal_move(Player, Square), neighbor(Square, Dir, Next)), Value))).

f2751(Player, Opponent, Value) :-
    count([Next], (legal_move(Player, Square), neighbor(Square, _, Next)), Value).
measured(f2751, [range(0, 64), cost(42), benefit(-0.027)]).
derivation(f2751, recount, [form(f4, 119)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, recount, [f2749], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, drop, [f2747], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, drop, [form(f2737, 3)], as_above).
derivation(f2751, recount, [form(f2751, 4)], as_above).
derivation(f2751, recount, [form(f4, 140)], as_above).
derivation(f2751, drop, [f2737], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, drop, [f2741], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, recount, [form(f3, 87)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, drop, [form(f2975, 2)], as_above).
derivation(f2751, drop, [form(f2977, 2)], as_above).
derivation(f2751, drop, [f3231], as_above).
derivation(f2751, drop, [form(f2741, 2)], as_above).
derivation(f2751, drop, [form(f2747, 2)], as_above).
derivation(f2751, recount, [form(f2749, 2)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, recount, [f2750], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, drop, [f2751], as_above).
derivation(f2751, recount, [f2751], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, drop, [f4139], as_above).
derivation(f2751, drop, [form(f2735, 43)], (count([Next], (legal_move(Player, Square), blank(Square), neighbor(Square, _, Next)), Value))).
derivation(f2751, recount, [form(f2749, 3)], as_above).
derivation(f2751, drop, [f5415], (count([Next], (legal_move(Player, Square), neighbor(Square, _, Next), neighbor(Next, _, _)), Value))).

f2829(Player, Opponent, Value) :-
    count([E, Square],
          (symmetric([E], [e]),
           legal_move(Player, Square),
           neighbor(Square, E, Next),
           owns(Opponent, Next)),
          Value).
measured(f2829, [range(0, 32), cost(45), benefit(-0.02009)]).
derivation(f2829, specialise, [form(f2739, 3)], as_above).
derivation(f2829, expand, [f2829], (count([E, Square], (symmetric([E], [e]), bs(Square, _, Player), neighbor(Square, E, Next), owns(Opponent, Next)), Value))).
derivation(f2829, recount, [f2829], (count([E, Square, Next], (symmetric([E], [e]), legal_move(Player, Square), neighbor(Square, E, Next), owns(Opponent, Next)), Value))).
derivation(f2829, recount, [f3521], as_above).
derivation(f2829, recount, [f3521], (count([Square, Next], (symmetric([E], [e]), legal_move(Player, Square), neighbor(Square, E, Next), owns(Opponent, Next)), Value))).
derivation(f2829, recount, [f3523], (count([E, Next], (symmetric([E], [e]), legal_move(Player, Square), neighbor(Square, E, Next), owns(Opponent, Next)), Value))).

f2937(Player, Opponent, Value) :-
    count([A1, C2], (symmetric([A1, C2], [a1, c2]), owns(Player, A1), \+ owns(Player, C2)), Value).
measured(f2937, [range(0, 7), cost(57), benefit(0.09949)]).
derivation(f2937, and, [f701, f2046], as_above).
derivation(f2937, regress, [f2937], (count([A1, C2], (symmetric([A1, C2], [a1, c2]), owns(Player, A1), \+ owns(Player, C2), \+ (legal(Opponent, Move), \+ (symmetric([A1, C2], [a1, c2]), \+ flips(Opponent, Move, A1)))), Value))).
derivation(f2937, and, [f2937, f72], as_above).
derivation(f2937, and, [f2937, f696], (count([A1, C2], (symmetric([A1, C2], [a1, c2]), owns(Player, A1), \+ owns(Opponent, A1), \+ owns(Player, C2)), Value))).
derivation(f2937, and, [f2937, f701], as_above).
derivation(f2937, and, [f2937, f2046], as_above).
derivation(f2937, drop, [f5205], as_above).
derivation(f2937, drop, [f3351], as_above).
derivation(f2937, drop, [f5195], as_above).

f3238(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           blank(Square2),
           neighbor(Square2, Dir2, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir2, _)),
          Value).
measured(f3238, [range(0, 28), cost(70), benefit(-0.02048)]).
derivation(f3238, and, [form(f2751, 4), form(f51, 4)], as_above).
derivation(f3238, recount, [f3238], as_above).

f3599(Player, Opponent, Value) :-
    count([Square],
          (symmetric([D2], [d2]),
           legal_move(Player, Square),
           neighbor(Square, _, D2)),
          Value).
measured(f3599, [range(0, 18), cost(34), benefit(-0.01073)]).
derivation(f3599, recount, [form(f2977, 2)], as_above).
derivation(f3599, expand, [f3599], (count([Square], (symmetric([D2], [d2]), bs(Square, _, Player), neighbor(Square, _, D2)), Value))).
derivation(f3599, recount, [f3599], as_above).

f3610(Player, Opponent, Value) :-
    count([C1],
          (symmetric([C1], [c1]),
           legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, C1)),
          Value).
measured(f3610, [range(0, 8), cost(42), benefit(-0.009101)]).
derivation(f3610, specialise, [form(f2738, 3)], as_above).
derivation(f3610, expand, [f3610], (count([C1], (symmetric([C1], [c1]), bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, C1)), Value))).
derivation(f3610, recount, [f3610], as_above).
derivation(f3610, specialise, [f4429], (count([C1], (symmetric([C1], [c1]), legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, C1), neighbor(_, Dir2, C1), neighbor(C1, Dir2, _)), Value))).

f3616(Player, Opponent, Value) :-
    count([D3],
          (symmetric([D3], [d3]),
           legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, D3)),
          Value).
measured(f3616, [range(0, 8), cost(42), benefit(-0.0553)]).
derivation(f3616, specialise, [form(f2738, 3)], as_above).
derivation(f3616, expand, [f3616], (count([D3], (symmetric([D3], [d3]), bs(Square, _, Player), neighbor(Square, Dir, Next), neighbor(Next, Dir, D3)), Value))).
derivation(f3616, recount, [f3616], as_above).
derivation(f3616, specialise, [f4429], (count([D3], (symmetric([D3], [d3]), legal_move(Player, Square), neighbor(Square, Dir, Next), neighbor(Next, Dir, D3), neighbor(_, Dir2, D3), neighbor(D3, Dir2, _)), Value))).
derivation(f3616, recount, [f4452], as_above).

f3623(Player, Opponent, Value) :-
    count([Next2],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, Next2),
           legal_move(Player, Square2),
           neighbor(Square2, Dir2, Next2),
           neighbor(Next2, Dir2, _)),
          Value).
measured(f3623, [range(0, 46), cost(66), benefit(0.01111)]).
derivation(f3623, and, [form(f2738, 3), form(f2737, 3)], as_above).
derivation(f3623, recount, [f3623], as_above).

f3635(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Count),
    Value is sqrt(Count).
measured(f3635, [range(0, 5.292), cost(58), benefit(-0.004917)]).
derivation(f3635, reshape, [form(f2718, 2)], as_above).
derivation(f3635, expand, [f3635], (count([Next], (bs(Square, _, Player), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _)), Count), Value is sqrt(Count))).
derivation(f3635, recount, [f3635], as_above).
derivation(f3635, recount, [f4538], as_above).
derivation(f3635, recount, [f4540], as_above).

f4137(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           neighbor(Square, _, Next),
           owns(Opponent, Next),
           legal_move(Player, Square2),
           neighbor(Square2, Dir2, Next2),
           neighbor(Next2, Dir2, Next)),
          Value).
measured(f4137, [range(0, 22), cost(68), benefit(0.0186)]).
derivation(f4137, and, [form(f2741, 2), form(f2738, 3)], as_above).
derivation(f4137, recount, [f4137], as_above).

f4139(Player, Opponent, Value) :-
    count([Next],
          (symmetric([Ne], [ne]),
           legal_move(Player, Square),
           neighbor(Square, Ne, Next)),
          Value).
measured(f4139, [range(0, 52), cost(39), benefit(-0.01258)]).
derivation(f4139, drop, [f3652], as_above).
derivation(f4139, expand, [f4139], (count([Next], (symmetric([Ne], [ne]), bs(Square, _, Player), neighbor(Square, Ne, Next)), Value))).
derivation(f4139, recount, [f4139], as_above).

f5404(Player, Opponent, Value) :-
    count([A1, F1, G1],
          (symmetric([A1, F1, G1], [a1, f1, g1]),
           owns(Opponent, A1),
           legal(Opponent, F1),
           \+ owns(Player, G1)),
          Value).
measured(f5404, [range(0, 3), cost(53), benefit(0.0484)]).
derivation(f5404, and, [f2361, f2046], as_above).
derivation(f5404, expand, [f5404], (count([A1, F1, G1], (symmetric([A1, F1, G1], [a1, f1, g1]), owns(Opponent, A1), (legal_move(Opponent, F1) ; pass = F1, \+ can_move(Opponent)), \+ owns(Player, G1)), Value))).
derivation(f5404, and, [f5404, f72], as_above).
derivation(f5404, and, [f5404, f696], (count([A1, F1, G1], (symmetric([A1, F1, G1], [a1, f1, g1]), owns(Opponent, A1), \+ owns(Player, A1), legal(Opponent, F1), \+ owns(Player, G1)), Value))).
derivation(f5404, and, [f5404, f697], as_above).
derivation(f5404, and, [f5404, f698], (count([A1, F1, G1], (symmetric([A1, F1, G1], [a1, f1, g1]), owns(Opponent, A1), legal(Opponent, F1), \+ owns(Player, F1), \+ owns(Player, G1)), Value))).
derivation(f5404, and, [f5404, f698], (count([A1, F1, G1], (symmetric([A1, F1, G1], [a1, f1, g1]), owns(Opponent, A1), legal(Opponent, F1), \+ owns(Opponent, F1), \+ owns(Player, G1)), Value))).
derivation(f5404, and, [f5404, form(f1088, 2)], as_above).
derivation(f5404, and, [f5404, f2046], as_above).
derivation(f5404, and, [f6623, form(f1088, 2)], as_above).

f5593(Player, Opponent, Value) :-
    count([A1, F1, G1],
          (symmetric([A1, F1, G1], [a1, f1, g1]),
           owns(Player, A1),
           legal(Player, F1),
           \+ owns(Player, G1)),
          Value).
measured(f5593, [range(0, 4), cost(53), benefit(0.08226)]).
derivation(f5593, and, [f2360, f2046], as_above).
derivation(f5593, expand, [f5593], (count([A1, F1, G1], (symmetric([A1, F1, G1], [a1, f1, g1]), owns(Player, A1), (legal_move(Player, F1) ; pass = F1, \+ can_move(Player)), \+ owns(Player, G1)), Value))).
derivation(f5593, and, [f5593, f72], as_above).
derivation(f5593, and, [f5593, f696], (count([A1, F1, G1], (symmetric([A1, F1, G1], [a1, f1, g1]), owns(Player, A1), \+ owns(Opponent, A1), legal(Player, F1), \+ owns(Player, G1)), Value))).
derivation(f5593, and, [f5593, f697], as_above).
derivation(f5593, and, [f5593, f698], (count([A1, F1, G1], (symmetric([A1, F1, G1], [a1, f1, g1]), owns(Player, A1), legal(Player, F1), \+ owns(Player, F1), \+ owns(Player, G1)), Value))).
derivation(f5593, and, [f5593, f698], (count([A1, F1, G1], (symmetric([A1, F1, G1], [a1, f1, g1]), owns(Player, A1), legal(Player, F1), \+ owns(Opponent, F1), \+ owns(Player, G1)), Value))).
derivation(f5593, and, [f5593, form(f1088, 2)], as_above).
derivation(f5593, and, [f5593, f2046], as_above).

% ---- What the clauses need besides the theory. The symmetries were found from its rules.

count(Vars, Conditions, N) :-
    findall(Vars, Conditions, All), sort(All, Distinct), length(Distinct, N).

symmetric(Images, Examples) :-
    between(1, 8, N), maplist(symmetry_image(N), Examples, Images).

symmetry_image(N, Example, Image) :-
    (symmetry_images(Example, All) -> arg(N, All, Image) ; Image = Example).

:- dynamic(symmetry_images/2).
symmetry_images(a1, to(a1, a1, h1, h1, a8, a8, h8, h8)).
symmetry_images(b1, to(b1, a2, g1, h2, a7, b8, h7, g8)).
symmetry_images(c1, to(c1, a3, f1, h3, a6, c8, h6, f8)).
symmetry_images(d1, to(d1, a4, e1, h4, a5, d8, h5, e8)).
symmetry_images(e1, to(e1, a5, d1, h5, a4, e8, h4, d8)).
symmetry_images(f1, to(f1, a6, c1, h6, a3, f8, h3, c8)).
symmetry_images(g1, to(g1, a7, b1, h7, a2, g8, h2, b8)).
symmetry_images(h1, to(h1, a8, a1, h8, a1, h8, h1, a8)).
symmetry_images(a2, to(a2, b1, h2, g1, b8, a7, g8, h7)).
symmetry_images(b2, to(b2, b2, g2, g2, b7, b7, g7, g7)).
symmetry_images(c2, to(c2, b3, f2, g3, b6, c7, g6, f7)).
symmetry_images(d2, to(d2, b4, e2, g4, b5, d7, g5, e7)).
symmetry_images(e2, to(e2, b5, d2, g5, b4, e7, g4, d7)).
symmetry_images(f2, to(f2, b6, c2, g6, b3, f7, g3, c7)).
symmetry_images(g2, to(g2, b7, b2, g7, b2, g7, g2, b7)).
symmetry_images(h2, to(h2, b8, a2, g8, b1, h7, g1, a7)).
symmetry_images(a3, to(a3, c1, h3, f1, c8, a6, f8, h6)).
symmetry_images(b3, to(b3, c2, g3, f2, c7, b6, f7, g6)).
symmetry_images(c3, to(c3, c3, f3, f3, c6, c6, f6, f6)).
symmetry_images(d3, to(d3, c4, e3, f4, c5, d6, f5, e6)).
symmetry_images(e3, to(e3, c5, d3, f5, c4, e6, f4, d6)).
symmetry_images(f3, to(f3, c6, c3, f6, c3, f6, f3, c6)).
symmetry_images(g3, to(g3, c7, b3, f7, c2, g6, f2, b6)).
symmetry_images(h3, to(h3, c8, a3, f8, c1, h6, f1, a6)).
symmetry_images(a4, to(a4, d1, h4, e1, d8, a5, e8, h5)).
symmetry_images(b4, to(b4, d2, g4, e2, d7, b5, e7, g5)).
symmetry_images(c4, to(c4, d3, f4, e3, d6, c5, e6, f5)).
symmetry_images(d4, to(d4, d4, e4, e4, d5, d5, e5, e5)).
symmetry_images(e4, to(e4, d5, d4, e5, d4, e5, e4, d5)).
symmetry_images(f4, to(f4, d6, c4, e6, d3, f5, e3, c5)).
symmetry_images(g4, to(g4, d7, b4, e7, d2, g5, e2, b5)).
symmetry_images(h4, to(h4, d8, a4, e8, d1, h5, e1, a5)).
symmetry_images(a5, to(a5, e1, h5, d1, e8, a4, d8, h4)).
symmetry_images(b5, to(b5, e2, g5, d2, e7, b4, d7, g4)).
symmetry_images(c5, to(c5, e3, f5, d3, e6, c4, d6, f4)).
symmetry_images(d5, to(d5, e4, e5, d4, e5, d4, d5, e4)).
symmetry_images(e5, to(e5, e5, d5, d5, e4, e4, d4, d4)).
symmetry_images(f5, to(f5, e6, c5, d6, e3, f4, d3, c4)).
symmetry_images(g5, to(g5, e7, b5, d7, e2, g4, d2, b4)).
symmetry_images(h5, to(h5, e8, a5, d8, e1, h4, d1, a4)).
symmetry_images(a6, to(a6, f1, h6, c1, f8, a3, c8, h3)).
symmetry_images(b6, to(b6, f2, g6, c2, f7, b3, c7, g3)).
symmetry_images(c6, to(c6, f3, f6, c3, f6, c3, c6, f3)).
symmetry_images(d6, to(d6, f4, e6, c4, f5, d3, c5, e3)).
symmetry_images(e6, to(e6, f5, d6, c5, f4, e3, c4, d3)).
symmetry_images(f6, to(f6, f6, c6, c6, f3, f3, c3, c3)).
symmetry_images(g6, to(g6, f7, b6, c7, f2, g3, c2, b3)).
symmetry_images(h6, to(h6, f8, a6, c8, f1, h3, c1, a3)).
symmetry_images(a7, to(a7, g1, h7, b1, g8, a2, b8, h2)).
symmetry_images(b7, to(b7, g2, g7, b2, g7, b2, b7, g2)).
symmetry_images(c7, to(c7, g3, f7, b3, g6, c2, b6, f2)).
symmetry_images(d7, to(d7, g4, e7, b4, g5, d2, b5, e2)).
symmetry_images(e7, to(e7, g5, d7, b5, g4, e2, b4, d2)).
symmetry_images(f7, to(f7, g6, c7, b6, g3, f2, b3, c2)).
symmetry_images(g7, to(g7, g7, b7, b7, g2, g2, b2, b2)).
symmetry_images(h7, to(h7, g8, a7, b8, g1, h2, b1, a2)).
symmetry_images(a8, to(a8, h1, h8, a1, h8, a1, a8, h1)).
symmetry_images(b8, to(b8, h2, g8, a2, h7, b1, a7, g1)).
symmetry_images(c8, to(c8, h3, f8, a3, h6, c1, a6, f1)).
symmetry_images(d8, to(d8, h4, e8, a4, h5, d1, a5, e1)).
symmetry_images(e8, to(e8, h5, d8, a5, h4, e1, a4, d1)).
symmetry_images(f8, to(f8, h6, c8, a6, h3, f1, a3, c1)).
symmetry_images(g8, to(g8, h7, b8, a7, h2, g1, a2, b1)).
symmetry_images(h8, to(h8, h8, a8, a8, h1, h1, a1, a1)).
symmetry_images(nw, to(nw, nw, ne, ne, sw, sw, se, se)).
symmetry_images(n, to(n, w, n, e, w, s, e, s)).
symmetry_images(ne, to(ne, sw, nw, se, nw, se, ne, sw)).
symmetry_images(w, to(w, n, e, n, s, w, s, e)).
symmetry_images(e, to(e, s, w, s, n, e, n, w)).
symmetry_images(sw, to(sw, ne, se, nw, se, nw, sw, ne)).
symmetry_images(s, to(s, e, s, w, e, n, w, n)).
symmetry_images(se, to(se, se, sw, sw, ne, ne, nw, nw)).

end_of_model.
