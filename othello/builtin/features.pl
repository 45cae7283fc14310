% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
% weights, its value for that side and its value for the other side, each times its weight.
% Edit it freely: docs/models.md describes every line.

zenith_format(2).
theory(othello, '4161eac8e2a8b932').

:- style_check(-singleton).
:- discontiguous((weights/3, weights/4, weighed_as/2, title/2, table_weights/2, measured/2, derivation/4, addition/2)).
:- multifile((weighed_as/2, title/2, measured/2, derivation/4)).
:- ensure_loaded(theory).

% The progress at which each phase begins, and each phase's offset.
phases([4, 8, 12, 16, 21, 25, 29, 34, 38, 42, 46, 51, 55, 59]).
offsets([3.172, 1.656, 1.986, 1.16, 0.151, -0.451, -0.596, -0.859, -2.496, -2.402, -2.685, -4.04, -1.949, -0.261]).

% How far shallow searches miss deep ones. Timed searches prune by these.
search_errors([4109, 3607, 4206, 3990, 6325, 5693, 3871, 3406, 3397, 2390, 4083, 3415, 3858, 3232, 2548, 2524, 3120, 3092, 3370, 2550, 2661, 2652, 3123, 3500, 2353, 2215, 1844, 1858, 2323, 1882, 791, 1084, 866, 922, 863, 1081, 6881, 6575, 5915, 5143, 4336]).

% The features of readable.pl give the reasons for this model's moves.
explained_by_readable_model.

% ---- The active features, by benefit

f850(Player, Opponent, Value) :-
    count([Square], (blank(Square), \+ legal_move(Player, Square)), Count),
    Value is sqrt(Count).
weights(f850,
    [-0.097, 0.04, 0.364, 0.507, 0.81, 1.127, 1.419, 1.218, 1.489, 1.528, 1.745, 2.046, 1.723, 0.644],
    [-0.139, -0.156, -0.437, -0.448, -0.891, -1.094, -1.26, -1.095, -1.158, -1.272, -1.499, -1.679, -1.703, -1.011]).
derivation(f850, reshape, [f520], as_above).
measured(f850, [range(0, 7.483), cost(13), benefit(1.362), more_derivations(1)]).

f4(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
weights(f4,
    [0.805, 0.85, 0.836, 0.988, 1.187, 1.459, 1.691, 1.906, 2.264, 2.561, 3.064, 3.678, 3.911, 4.289],
    [-0.276, -0.314, -0.464, -0.702, -0.938, -1.171, -1.355, -1.5, -1.708, -1.926, -2.26, -2.753, -2.863, -2.409]).
derivation(f4, goal, [], as_above).
derivation(f4, expand, [f4], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, expand, [form(f4, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, drop, [f18], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
derivation(f4, drop, [form(f4, 4)], (count([Move], (legal(Player, Move), square(Move)), Value))).
measured(f4, [range(0, 21), cost(9), benefit(0.8295), known_as('MOVES'), more_derivations(391)]).

f5(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
weights(f5,
    [0.088, -0.145, -0.132, -0.11, -0.08, -0.076, -0.065, -0.05, -0.053, -0.039, -0.021, 0.005, 0.007, 0.013],
    [0.006, 0.135, 0.138, 0.119, 0.136, 0.119, 0.084, 0.075, 0.072, 0.061, 0.035, 0.019, 0.014, -0.018]).
derivation(f5, goal, [], as_above).
derivation(f5, drop, [form(f19, 2)], (count([Square], (owns(Player, Square), \+ (\+ can_move(Opponent), flips(Opponent, pass, Square))), Value))).
measured(f5, [range(1, 55), cost(9), benefit(0.7933), known_as(discs), more_derivations(164)]).

f516(Player, Opponent, Value) :-
    count([Square],
          (owns(Player, Square),
           \+ (neighbor(Square, _, Next), legal_move(Opponent, Next))),
          Value).
weights(f516,
    [0.409, 0.414, 0.275, 0.48, 0.465, 0.437, 0.368, 0.317, 0.27, 0.22, 0.173, 0.133, 0.116, 0.061],
    [0.031, -0.644, -0.843, -0.808, -0.688, -0.56, -0.457, -0.401, -0.341, -0.311, -0.256, -0.2, -0.183, -0.169]).
derivation(f516, beside, [f5, f4], as_above).
measured(f516, [range(0, 55), cost(19), benefit(0.6218), more_derivations(5)]).

f1495(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, b2, c2, a3, b3, c3, d4], Player, Value).
table_weights(f1495, 'tables-9785a8d0.bin').
derivation(f1495, grow, [f1480], as_above).
measured(f1495, [range(-11.25, 11.15), cost(8), benefit(0.62)]).

f1494(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, f1, g1, h1, b2, g2], Player, Value).
table_weights(f1494, 'tables-9785a8d0.bin').
derivation(f1494, grow, [f1471], as_above).
measured(f1494, [range(-12.75, 13.95), cost(8), benefit(0.6088)]).

f1499(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, f1, g1, h1, a2, b2, f2, b3], Player, Value).
table_weights(f1499, 'tables-9785a8d0.bin').
derivation(f1499, grow, [f1484], as_above).
measured(f1499, [range(-9.4, 10), cost(12), benefit(0.4162)]).

f1507(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, f1, b2, c2, d2, e2], Player, Value).
table_weights(f1507, 'tables-9785a8d0.bin').
derivation(f1507, grow, [f1483], as_above).
measured(f1507, [range(-8.8, 13.15), cost(12), benefit(0.3781)]).

f922(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Player, Square),
           \+ legal_move(Opponent, Square),
           neighbor(Square, _, Next),
           legal_move(Player, Next)),
          Value).
weights(f922,
    [0.188, -0.06, -0.073, -0.166, -0.273, -0.426, -0.544, -0.621, -0.742, -0.789, -0.891, -1.02, -0.978, -0.854],
    [-0.049, 0.037, 0.06, 0.161, 0.25, 0.377, 0.485, 0.558, 0.655, 0.717, 0.808, 1.015, 1.068, 1.076]).
derivation(f922, recount, [form(f841, 2)], (count([Next], (legal(Player, Move), \+ legal(Opponent, Move), neighbor(Move, _, Next), legal_move(Player, Next)), Value))).
derivation(f922, recount, [f841], as_above).
measured(f922, [range(0, 20), cost(21), benefit(0.3305), more_derivations(9)]).

f1493(Player, Opponent, Value) :-
    tabulated([a1, b1, b2, b3, b4, b5, b6, b7, a8, b8], Player, Value).
table_weights(f1493, 'tables-9785a8d0.bin').
derivation(f1493, grow, [f1467], as_above).
measured(f1493, [range(-7.35, 7.6), cost(8), benefit(0.2211)]).

f1497(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, e1, b2, c2, d2, b3, c3, d3], Player, Value).
table_weights(f1497, 'tables-9785a8d0.bin').
derivation(f1497, grow, [f1482], as_above).
measured(f1497, [range(-5.4, 14), cost(12), benefit(0.1793)]).

f1514(Player, Opponent, Value) :-
    tabulated([c1, e1, c2, d2, e2, c3, d3, e3, b4, b5], Player, Value).
table_weights(f1514, 'tables-9785a8d0.bin').
derivation(f1514, grow, [f1510], as_above).
measured(f1514, [range(-5.3, 10.3), cost(12), benefit(0.1622)]).

f1492(Player, Opponent, Value) :-
    tabulated([a1, b2, c3, d4, e4, d5, e5, f6, g7, h8], Player, Value).
table_weights(f1492, 'tables-9785a8d0.bin').
derivation(f1492, grow, [f1466], as_above).
measured(f1492, [range(-11.05, 10.3), cost(6), benefit(0.1489)]).

f3(Player, Opponent, Value) :-
    count([], can_move(Player), Value).
weights(f3,
    [-5.972, -6.044, -6.188, -5.347, -4.81, -5.752, -6.258, -6.648, -6.634, -6.401, -5.94, -4.637, -3.751, -4.506],
    [2.0, 2.024, 2.072, 1.387, 2.281, 2.833, 2.964, 3.138, 3.306, 3.188, 2.993, 2.477, 1.474, 0.832]).
derivation(f3, goal, [], as_above).
measured(f3, [range(0, 1), cost(9), benefit(0.1431), more_derivations(200)]).

f1505(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, b2, c2, d2, b3, c3, d3, a4], Player, Value).
table_weights(f1505, 'tables-9785a8d0.bin').
derivation(f1505, tabulate, [f816], as_above).
measured(f1505, [range(-5.65, 10.6), cost(12), benefit(0.1372)]).

f1501(Player, Opponent, Value) :-
    tabulated([b2, c3, d4, e4, f4, d5, f5, d6, e6, f6], Player, Value).
table_weights(f1501, 'tables-9785a8d0.bin').
derivation(f1501, grow, [f1489], as_above).
measured(f1501, [range(-3.1, 5.3), cost(8), benefit(0.1027)]).

f1518(Player, Opponent, Value) :-
    tabulated([b2, c3, e5, f5, g5, e6, f6, g6, e7, f7], Player, Value).
table_weights(f1518, 'tables-9785a8d0.bin').
derivation(f1518, grow, [f1517], as_above).
measured(f1518, [range(-4.3, 7.1), cost(8), benefit(0.07807), more_derivations(1)]).

f1506(Player, Opponent, Value) :-
    tabulated([a1, g1, b2, f2, c3, e3, d4, c5, b6, a7], Player, Value).
table_weights(f1506, 'tables-9785a8d0.bin').
derivation(f1506, grow, [f1481], as_above).
measured(f1506, [range(-5, 3.7), cost(8), benefit(0.07022)]).

f1500(Player, Opponent, Value) :-
    tabulated([b1, c2, d3, e4, d5, f5, c6, g6, b7, h7], Player, Value).
table_weights(f1500, 'tables-9785a8d0.bin').
derivation(f1500, grow, [f1486], as_above).
measured(f1500, [range(-2.8, 7.85), cost(8), benefit(0.06915)]).

f1513(Player, Opponent, Value) :-
    tabulated([c3, d3, e3, f3, c4, d4, c5, e5, c6, f6], Player, Value).
table_weights(f1513, 'tables-9785a8d0.bin').
derivation(f1513, tabulate, [f365], as_above).
measured(f1513, [range(-2.75, 8.1), cost(8), benefit(0.05919)]).

f1516(Player, Opponent, Value) :-
    tabulated([b2, c2, d2, b3, d3, b4, c4, d4, e5, f6], Player, Value).
table_weights(f1516, 'tables-9785a8d0.bin').
derivation(f1516, grow, [f1515], as_above).
measured(f1516, [range(-3.15, 10.8), cost(8), benefit(0.05302)]).

f1476(Player, Opponent, Value) :-
    tabulated([a1, b1, g1, h1, a8, b8, g8, h8], Player, Value).
table_weights(f1476, 'tables-9785a8d0.bin').
derivation(f1476, tabulate, [f716], as_above).
measured(f1476, [range(-2.2, 2.55), cost(6), benefit(0.01099), more_derivations(3)]).

f101(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [c1]) ; symmetric([Square], [d1])),
           owns(Player, Square)),
          Value).
weights(f101,
    [1.087, 1.1, 0.696, 0.077, -0.098, -0.079, -0.093, -0.061, -0.032, -0.027, -0.016, 0.012, 0.007, 0.006],
    [-0.296, -0.3, -0.072, 0.031, 0.175, 0.164, 0.133, 0.093, 0.061, 0.055, 0.035, 0.025, 0.01, -0.012]).
derivation(f101, or, [f22, f23], as_above).
measured(f101, [range(0, 16), cost(9), benefit(0.004008), more_derivations(6)]).

% ---- Inactive features that have a known name, or that led to the others

f1(Player, Opponent, Value) :-
    count([], win(Player), Value).
derivation(f1, goal, [], as_above).
measured(f1, [range(0, 1), cost(7863), benefit(0), more_derivations(55)]).

f6(Player, Opponent, Value) :-
    count([Square], blank(Square), Value).
derivation(f6, goal, [], as_above).
measured(f6, [range(0, 60), cost(11), benefit(0), more_derivations(95)]).

f8(Player, Opponent, Value) :-
    count([B1], (symmetric([B1], [b1]), legal_move(Player, B1)), Value).
derivation(f8, specialise, [f4], as_above).
measured(f8, [range(0, 7), cost(9), benefit(0), more_derivations(16)]).

f14(Player, Opponent, Value) :-
    count([C3], (symmetric([C3], [c3]), legal_move(Player, C3)), Value).
derivation(f14, specialise, [f4], as_above).
measured(f14, [range(0, 3), cost(9), benefit(0), more_derivations(16)]).

f18(Player, Opponent, Value) :-
    count([Square],
          (legal(Player, Move),
           (Move = Square, square(Move) ; flips(Player, Move, Square))),
          Value).
derivation(f18, regress, [f5], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
measured(f18, [range(0, 42), cost(1164), benefit(0), more_derivations(6)]).

f19(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), \+ flips(Opponent, _, Square)), Value).
derivation(f19, regress, [f5], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))), Value))).
derivation(f19, expand, [f19], (count([Square], (owns(Player, Square), \+ ((legal_move(Opponent, Square2) ; pass = Square2, \+ can_move(Opponent)), flips(Opponent, Square2, Square))), Value))).
derivation(f19, expand, [f19], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, Square, Dir, Player), span(Square, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2))), Value))).
derivation(f19, drop, [f19], as_above).
measured(f19, [range(0, 55), cost(470), benefit(0.4171), known_as(stability), more_derivations(31)]).

f20(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), owns(Player, A1)), Value).
derivation(f20, specialise, [f5], as_above).
derivation(f20, drop, [f337], (count([Square], (owns(Player, Square), \+ (neighbor(_, Dir, Square), neighbor(Square, Dir, _))), Value))).
measured(f20, [range(0, 4), cost(9), benefit(0), known_as('CORNER'), more_derivations(11)]).

f21(Player, Opponent, Value) :-
    count([B1], (symmetric([B1], [b1]), owns(Player, B1)), Value).
derivation(f21, specialise, [f5], as_above).
measured(f21, [range(0, 8), cost(9), benefit(0), known_as('C'), more_derivations(9)]).

f22(Player, Opponent, Value) :-
    count([C1], (symmetric([C1], [c1]), owns(Player, C1)), Value).
derivation(f22, specialise, [f5], as_above).
measured(f22, [range(0, 8), cost(9), benefit(0), more_derivations(9)]).

f23(Player, Opponent, Value) :-
    count([D1], (symmetric([D1], [d1]), owns(Player, D1)), Value).
derivation(f23, specialise, [f5], as_above).
measured(f23, [range(0, 8), cost(9), benefit(0), more_derivations(9)]).

f24(Player, Opponent, Value) :-
    count([B2], (symmetric([B2], [b2]), owns(Player, B2)), Value).
derivation(f24, specialise, [f5], as_above).
measured(f24, [range(0, 4), cost(9), benefit(0), known_as('X'), more_derivations(9)]).

f45(Player, Opponent, Value) :-
    count([Bracket], bs(_, Bracket, Player), Value).
derivation(f45, recount, [form(f4, 2)], as_above).
measured(f45, [range(0, 18), cost(323), benefit(0.3656), more_derivations(146)]).

f61(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [c3])),
           legal_move(Player, Square)),
          Value).
derivation(f61, or, [f8, f14], as_above).
derivation(f61, expand, [f61], (count([Square], ((symmetric([Square], [b1]) ; symmetric([Square], [c3])), bs(Square, _, Player)), Value))).
measured(f61, [range(0, 7), cost(9), benefit(-0.0008218), more_derivations(11)]).

f95(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [b2])),
           owns(Player, Square)),
          Value).
derivation(f95, or, [f21, f24], as_above).
measured(f95, [range(0, 12), cost(9), benefit(0.04475), known_as('C OR X'), more_derivations(6)]).

f167(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f167, base_case, [form(f4, 3)], as_above).
measured(f167, [range(0, 18), cost(32), benefit(0), more_derivations(9)]).

f168(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f168, drop, [form(f4, 3)], as_above).
measured(f168, [range(3, 63), cost(233), benefit(0), more_derivations(10)]).

f169(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
derivation(f169, drop, [form(f4, 3)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f169, drop, [f167], as_above).
measured(f169, [range(0, 34), cost(35), benefit(0.3106), more_derivations(18)]).

f179(Player, Opponent, Value) :-
    count([Move], legal(Player, Move), Value).
derivation(f179, drop, [form(f4, 4)], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f179, drop, [form(f4, 5)], as_above).
measured(f179, [range(1, 21), cost(10), benefit(0.1083), more_derivations(28)]).

f180(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f180, drop, [f167], as_above).
measured(f180, [range(3, 51), cost(33), benefit(0), more_derivations(4)]).

f190(Player, Opponent, Value) :-
    count([Next, Next2],
          (neighbor(_, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f190, recount, [f168], (count([Square, Dir], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f190, recount, [f168], (count([Square, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
measured(f190, [range(3, 179), cost(224), benefit(0), more_derivations(30)]).

f194(Player, Opponent, Value) :-
    count([Next2],
          (neighbor(_, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f194, recount, [f168], (count([Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f194, recount, [f180], as_above).
measured(f194, [range(1, 43), cost(19), benefit(-0.02921), more_derivations(12)]).

f195(Player, Opponent, Value) :-
    count([Next], (owns(Opponent, Square), neighbor(Square, _, Next), blank(Next)), Value).
derivation(f195, drop, [f169], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f195, drop, [form(f169, 2)], (count([Square], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f195, recount, [form(f417, 3)], as_above).
measured(f195, [range(0, 34), cost(21), benefit(0.6075), known_as('EMPTY'), more_derivations(33)]).

f337(Player, Opponent, Value) :-
    count([Square],
          (owns(Player, Square),
           \+ (legal(Opponent, Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))),
          Value).
derivation(f337, base_case, [form(f19, 3)], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))), Value))).
measured(f337, [range(0, 55), cost(22), benefit(0), more_derivations(3)]).

f365(Player, Opponent, Value) :-
    count([Bracket],
          ((symmetric([Square], [b1]) ; symmetric([Square], [c3])),
           bs(Square, Bracket, Player)),
          Value).
derivation(f365, recount, [form(f61, 2)], as_above).
measured(f365, [range(0, 11), cost(295), benefit(0.02241), more_derivations(3)]).

f415(Player, Opponent, Value) :-
    count([Square, Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f415, recount, [f195], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f415, recount, [form(f195, 2)], as_above).
measured(f415, [range(0, 74), cost(34), benefit(0.8774), known_as('SUM EMPTY'), more_derivations(16)]).

f417(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value).
derivation(f417, recount, [f195], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f417, recount, [form(f195, 2)], as_above).
derivation(f417, beside, [f5, f6], (count([Square], (owns(Player, Square), neighbor(Square, _, Next), blank(Next)), Value))).
measured(f417, [range(0, 31), cost(21), benefit(0.0641), known_as('FRONTIER'), more_derivations(32)]).

f424(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), can_move(Opponent)), Value).
derivation(f424, drop, [form(f5, 2)], as_above).
measured(f424, [range(0, 52), cost(74), benefit(1.345), more_derivations(9)]).

f429(Player, Opponent, Value) :-
    count([Next], (owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f429, drop, [form(f190, 2)], (count([End], (span(_, End, Dir, Opponent), neighbor(End, Dir, Next), owns(Player, Next)), Value))).
derivation(f429, drop, [form(f194, 2)], as_above).
measured(f429, [range(1, 43), cost(19), benefit(0.768), more_derivations(21)]).

f494(Player, Opponent, Value) :-
    count([Square], always_owns(Player, Square), Value).
derivation(f494, for_ever, [f5], as_above).
measured(f494, [range(0, 32), cost(2430), benefit(0.9871), more_derivations(6)]).

f496(Player, Opponent, Value) :-
    count([Square], lone_owns(Player, Square), Value).
derivation(f496, group, [f5], as_above).
measured(f496, [range(0, 5), cost(19), benefit(0.2384), more_derivations(49)]).

f499(Player, Opponent, Value) :-
    count([Square], lone_blank(Square), Value).
derivation(f499, group, [f6], as_above).
measured(f499, [range(0, 9), cost(21), benefit(-0.00646), more_derivations(26)]).

f504(Player, Opponent, Value) :-
    count([Square], (legal_move(Player, Square), \+ legal_move(Opponent, Square)), Value).
derivation(f504, without, [f4, f4], as_above).
measured(f504, [range(0, 18), cost(11), benefit(0.2292), more_derivations(114)]).

f511(Player, Opponent, Value) :-
    count([Move], (legal(Player, Move), neighbor(Move, _, Next), blank(Next)), Value).
derivation(f511, beside, [f4, f6], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), blank(Next)), Value))).
derivation(f511, expand, [f511], (count([Square], (bs(Square, _, Player), neighbor(Square, _, Next), blank(Next)), Value))).
measured(f511, [range(0, 21), cost(21), benefit(-0.001292), more_derivations(38)]).

f512(Player, Opponent, Value) :-
    count([Square], (lone_blank(Square), legal_move(Player, Square)), Value).
derivation(f512, beside, [f4, f6], (count([Square], (legal_move(Player, Square), \+ (neighbor(Square, _, Next), blank(Next))), Value))).
derivation(f512, and, [f499, f4], as_above).
measured(f512, [range(0, 7), cost(23), benefit(0.07279), more_derivations(14)]).

f520(Player, Opponent, Value) :-
    count([Square], (blank(Square), \+ legal_move(Player, Square)), Value).
derivation(f520, without, [f6, f4], as_above).
measured(f520, [range(0, 56), cost(13), benefit(0.1559), more_derivations(79)]).

f528(Player, Opponent, Value) :-
    count([Move], (legal(Player, Move), \+ legal(Opponent, Move)), Value).
derivation(f528, without, [form(f179, 2), form(f179, 2)], as_above).
measured(f528, [range(0, 18), cost(14), benefit(0.2292), more_derivations(4)]).

f533(Player, Opponent, Value) :-
    tabulated([b2], Player, Value).
derivation(f533, tabulate, [f1], as_above).
measured(f533, [range(0, 0), cost(8), benefit(0.06189)]).

f535(Player, Opponent, Value) :-
    tabulated([b1], Player, Value).
derivation(f535, tabulate, [f1], as_above).
measured(f535, [range(0, 0), cost(12), benefit(-0.01142)]).

f543(Player, Opponent, Value) :-
    tabulated([b1, b2], Player, Value).
derivation(f543, grow, [f533], as_above).
measured(f543, [range(0, 0), cost(12), benefit(0.005507)]).

f557(Player, Opponent, Value) :-
    tabulated([a1, b1], Player, Value).
derivation(f557, grow, [f535], as_above).
measured(f557, [range(-37.6, 38), cost(12), benefit(0.4416)]).

f582(Player, Opponent, Value) :-
    tabulated([b1, b2, c2], Player, Value).
derivation(f582, grow, [f543], as_above).
measured(f582, [range(0, 0), cost(12), benefit(0.03984)]).

f626(Player, Opponent, Value) :-
    tabulated([b1, c1, b2, c2], Player, Value).
derivation(f626, grow, [f582], as_above).
measured(f626, [range(-27.6, 28), cost(12), benefit(1.134)]).

f657(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), \+ flips(Opponent, _, Square)), Value).
weighed_as(f657, map).
derivation(f657, map, [form(f19, 4)], as_above).
measured(f657, [range(0, 55), cost(470), benefit(3.762)]).

f716(Player, Opponent, Value) :-
    count([Square], always_owns(Player, Square), Count),
    Value is sqrt(Count).
derivation(f716, reshape, [f494], as_above).
measured(f716, [range(0, 5.657), cost(2430), benefit(3.337)]).

f721(Player, Opponent, Value) :-
    count([Square],
          (always_owns(Player, Square),
           neighbor(Square, _, Next),
           owns(Player, Next)),
          Value).
derivation(f721, beside, [f494, f5], as_above).
measured(f721, [range(0, 32), cost(2469), benefit(0.4503)]).

f754(Player, Opponent, Value) :-
    count([Next], (owns(Opponent, Square), neighbor(Square, _, Next), blank(Next)), Value).
weighed_as(f754, map).
derivation(f754, map, [form(f195, 3)], as_above).
measured(f754, [range(0, 34), cost(21), benefit(1.479)]).

f755(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
weighed_as(f755, map).
derivation(f755, map, [form(f417, 2)], as_above).
measured(f755, [range(0, 31), cost(21), benefit(3.94)]).

f757(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
weighed_as(f757, map).
derivation(f757, map, [f4], as_above).
measured(f757, [range(0, 21), cost(9), benefit(3.907)]).

f813(Player, Opponent, Value) :-
    count([Bracket], (bs(Square, Bracket, Player), neighbor(Square, _, Next), blank(Next)), Value).
derivation(f813, recount, [form(f511, 2)], as_above).
measured(f813, [range(0, 17), cost(427), benefit(0.1694), more_derivations(18)]).

f816(Player, Opponent, Value) :-
    count([Bracket], (bs(Square, Bracket, Player), neighbor(Square, _, Next), blank(Next)), Value).
weighed_as(f816, map).
derivation(f816, map, [f813], as_above).
measured(f816, [range(0, 17), cost(427), benefit(1.441)]).

f841(Player, Opponent, Value) :-
    count([Move],
          (legal(Player, Move),
           \+ legal(Opponent, Move),
           neighbor(Move, _, Next),
           legal_move(Player, Next)),
          Value).
derivation(f841, beside, [f504, f4], (count([Square], (legal_move(Player, Square), \+ legal_move(Opponent, Square), neighbor(Square, _, Next), legal_move(Player, Next)), Value))).
derivation(f841, beside, [f528, f4], as_above).
measured(f841, [range(0, 18), cost(21), benefit(0.1016), more_derivations(28)]).

f885(Player, Opponent, Value) :-
    count([Next], (owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
weighed_as(f885, map).
derivation(f885, map, [form(f429, 2)], as_above).
measured(f885, [range(1, 43), cost(19), benefit(0.5862)]).

f886(Player, Opponent, Value) :-
    count([Square], lone_owns(Player, Square), Value).
weighed_as(f886, map).
derivation(f886, map, [f496], as_above).
measured(f886, [range(0, 5), cost(19), benefit(0.3465)]).

f887(Player, Opponent, Value) :-
    count([Bracket], bs(_, Bracket, Player), Value).
weighed_as(f887, map).
derivation(f887, map, [f45], as_above).
measured(f887, [range(0, 18), cost(323), benefit(1.561)]).

f959(Player, Opponent, Value) :-
    count([Square], (lone_blank(Square), legal_move(Player, Square)), Value).
weighed_as(f959, map).
derivation(f959, map, [form(f512, 2)], as_above).
measured(f959, [range(0, 7), cost(23), benefit(1.976)]).

f1033(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
weighed_as(f1033, curve).
derivation(f1033, curve, [f5], as_above).
measured(f1033, [range(1, 55), cost(9), benefit(0.4831)]).

f1257(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), can_move(Opponent)), Value).
weighed_as(f1257, map).
derivation(f1257, map, [f424], as_above).
measured(f1257, [range(0, 52), cost(74), benefit(0.9817)]).

f1466(Player, Opponent, Value) :-
    tabulated([a1, b2, c3, d4, e5, f6, g7, h8], Player, Value).
derivation(f1466, tabulate, [f1], as_above).
measured(f1466, [range(-1.15, 1.25), cost(6), benefit(0.002285), more_derivations(3)]).

f1467(Player, Opponent, Value) :-
    tabulated([b1, b2, b3, b4, b5, b6, b7, b8], Player, Value).
derivation(f1467, tabulate, [f1], as_above).
measured(f1467, [range(-6.6, 6.15), cost(8), benefit(0.5228)]).

f1468(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, c2, a3, b3, c3], Player, Value).
derivation(f1468, tabulate, [form(f195, 3)], as_above).
measured(f1468, [range(0, 0), cost(8), benefit(22.74)]).

f1469(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, c2, a3, b3], Player, Value).
derivation(f1469, trim, [f1468], as_above).
measured(f1469, [range(0, 0), cost(8), benefit(0)]).

f1470(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, b2, c2, a3, b3], Player, Value).
derivation(f1470, grow, [f1469], as_above).
measured(f1470, [range(-10.75, 10.5), cost(8), benefit(1.253)]).

f1471(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, f1, g1, h1], Player, Value).
derivation(f1471, tabulate, [f1], as_above).
measured(f1471, [range(-7.45, 7.45), cost(8), benefit(0.6028)]).

f1472(Player, Opponent, Value) :-
    tabulated([b1, c2, d3, e4, f5, g6, h7], Player, Value).
derivation(f1472, tabulate, [f1], as_above).
measured(f1472, [range(0, 0), cost(8), benefit(1.001)]).

f1473(Player, Opponent, Value) :-
    tabulated([b1, c2, d3, f3, e4, f5, g6, h7], Player, Value).
derivation(f1473, grow, [f1472], as_above).
measured(f1473, [range(-2.75, 3.05), cost(8), benefit(0.7544)]).

f1474(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, b2, d2, b3, c3, d3], Player, Value).
derivation(f1474, tabulate, [form(f195, 3)], as_above).
measured(f1474, [range(-4.2, 4.7), cost(12), benefit(0.8032)]).

f1475(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, c2, d2, e2], Player, Value).
derivation(f1475, tabulate, [f816], as_above).
measured(f1475, [range(-3.9, 4.35), cost(12), benefit(0.8092)]).

f1477(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, f1, g1, h1, b2], Player, Value).
derivation(f1477, tabulate, [f721], as_above).
measured(f1477, [range(0, 0), cost(12), benefit(0.1192)]).

f1478(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, f1, g1, h1, a2, b2], Player, Value).
derivation(f1478, grow, [f1477], as_above).
measured(f1478, [range(-5.75, 6.45), cost(12), benefit(0.9587)]).

f1480(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, b2, c2, a3, b3, c3], Player, Value).
derivation(f1480, grow, [f1470], as_above).
measured(f1480, [range(-10.9, 10.7), cost(8), benefit(1.492)]).

f1481(Player, Opponent, Value) :-
    tabulated([b1, c2, g2, d3, f3, e4, f5, g6, h7], Player, Value).
derivation(f1481, grow, [f1473], as_above).
measured(f1481, [range(-2.65, 2.6), cost(8), benefit(0), more_derivations(1)]).

f1482(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, e1, b2, d2, b3, c3, d3], Player, Value).
derivation(f1482, grow, [f1474], as_above).
measured(f1482, [range(-4.55, 4.85), cost(12), benefit(0.4071)]).

f1483(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, f1, c2, d2, e2], Player, Value).
derivation(f1483, grow, [f1475], as_above).
measured(f1483, [range(-5.35, 5.35), cost(12), benefit(0), more_derivations(1)]).

f1484(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, f1, g1, h1, a2, b2, f2], Player, Value).
derivation(f1484, grow, [f1478], as_above).
measured(f1484, [range(-6.2, 7.8), cost(12), benefit(1.016)]).

f1485(Player, Opponent, Value) :-
    tabulated([c3, d3, e3, c4, d4, e4, c5, d5, e5], Player, Value).
derivation(f1485, tabulate, [form(f195, 3)], as_above).
measured(f1485, [range(-1.7, 9.4), cost(8), benefit(0.2392)]).

f1486(Player, Opponent, Value) :-
    tabulated([b1, c2, d3, e4, d5, f5, c6, g6, h7], Player, Value).
derivation(f1486, tabulate, [f365], as_above).
measured(f1486, [range(-1.85, 5.1), cost(8), benefit(0.2136)]).

f1488(Player, Opponent, Value) :-
    tabulated([c3, d3, e3, c4, e4, c5, d5, e5], Player, Value).
derivation(f1488, trim, [f1485], as_above).
measured(f1488, [range(0, 0), cost(8), benefit(0)]).

f1489(Player, Opponent, Value) :-
    tabulated([c3, d3, e3, c4, e4, c5, d5, e5, f6], Player, Value).
derivation(f1489, grow, [f1488], as_above).
measured(f1489, [range(-2.2, 6.75), cost(8), benefit(0.2196)]).

f1490(Player, Opponent, Value) :-
    tabulated([b2, c2, d2, b3, c3, d3, b4, c4, d4], Player, Value).
derivation(f1490, tabulate, [form(f195, 3)], as_above).
measured(f1490, [range(-2.65, 5.9), cost(8), benefit(0.2478)]).

f1502(Player, Opponent, Value) :-
    tabulated([b2, c2, d2, b3, c3, d3, b4, c4, d4, e5], Player, Value).
derivation(f1502, grow, [f1490], as_above).
measured(f1502, [range(-2.9, 7.3), cost(8), benefit(0.2463), more_derivations(1)]).

f1503(Player, Opponent, Value) :-
    tabulated([c1, d1, e1, c2, d2, e2, c3, d3, e3, b4], Player, Value).
derivation(f1503, tabulate, [f816], as_above).
measured(f1503, [range(-2.4, 5.1), cost(12), benefit(0.3688)]).

f1508(Player, Opponent, Value) :-
    tabulated([c2, d2, b3, c3, d3, b4, c4, d4, e5], Player, Value).
derivation(f1508, trim, [f1502], as_above).
measured(f1508, [range(0, 0), cost(8), benefit(0)]).

f1509(Player, Opponent, Value) :-
    tabulated([c2, d2, b3, c3, d3, b4, c4, d4, e5, f6], Player, Value).
derivation(f1509, grow, [f1508], as_above).
measured(f1509, [range(-1.9, 8.6), cost(8), benefit(0.0809), more_derivations(1)]).

f1510(Player, Opponent, Value) :-
    tabulated([c1, e1, c2, d2, e2, c3, d3, e3, b4], Player, Value).
derivation(f1510, trim, [f1503], as_above).
measured(f1510, [range(0, 0), cost(12), benefit(0), more_derivations(1)]).

f1515(Player, Opponent, Value) :-
    tabulated([b2, c2, d2, b3, d3, b4, c4, d4, e5], Player, Value).
derivation(f1515, trim, [f1502], as_above).
measured(f1515, [range(0, 0), cost(8), benefit(0)]).

f1517(Player, Opponent, Value) :-
    tabulated([c2, d2, b3, c3, d3, b4, c4, d4, f6], Player, Value).
derivation(f1517, trim, [f1509], as_above).
measured(f1517, [range(0, 0), cost(8), benefit(0), more_derivations(2)]).

% ---- The predicates that discovery defined

addition(sides(Player, Opponent), step).
sides(x, o).
sides(o, x).

addition(may_blank_0(A1), step).
may_blank_0(Square) :-
    square(Square).

addition(may_span_0(A1, A2, A3, A4), step).
:- table(may_span_0/4).
may_span_0(Square, Square, Dir, Player2) :-
    state(owns(Player2, Square)), direction(Dir).
may_span_0(Begin, End, Dir, Player2) :-
    state(owns(Player2, Begin)), neighbor(Begin, Dir, Next), may_span_0(Next, End, Dir, Player2).

addition(may_flips_0(A1, A2, A3), step).
may_flips_0(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_0(Move), neighbor(Move, Dir, Begin), may_span_0(Begin, Square, Dir, Opponent2), may_span_0(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), state(owns(Player2, Bracket)).

addition(always_owns_1(Player, Square), step).
always_owns_1(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_0(Opponent, _, Square).

addition(may_blank_1(A1), step).
may_blank_1(Square) :-
    square(Square), \+ always_owns_1(_, Square).

addition(can_ever_owns_1(Player, Square), step).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_0(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), may_flips_0(Player, _, Square).

addition(may_span_1(A1, A2, A3, A4), step).
:- table(may_span_1/4).
may_span_1(Square, Square, Dir, Player2) :-
    can_ever_owns_1(Player2, Square), direction(Dir).
may_span_1(Begin, End, Dir, Player2) :-
    can_ever_owns_1(Player2, Begin), neighbor(Begin, Dir, Next), may_span_1(Next, End, Dir, Player2).

addition(may_flips_1(A1, A2, A3), step).
may_flips_1(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_1(Move), neighbor(Move, Dir, Begin), may_span_1(Begin, Square, Dir, Opponent2), may_span_1(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_1(Player2, Bracket).

addition(always_owns_2(Player, Square), step).
always_owns_2(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_1(Opponent, _, Square).

addition(may_blank_2(A1), step).
may_blank_2(Square) :-
    square(Square), \+ always_owns_2(_, Square).

addition(can_ever_owns_2(Player, Square), step).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_1(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), may_flips_1(Player, _, Square).

addition(may_span_2(A1, A2, A3, A4), step).
:- table(may_span_2/4).
may_span_2(Square, Square, Dir, Player2) :-
    can_ever_owns_2(Player2, Square), direction(Dir).
may_span_2(Begin, End, Dir, Player2) :-
    can_ever_owns_2(Player2, Begin), neighbor(Begin, Dir, Next), may_span_2(Next, End, Dir, Player2).

addition(may_flips_2(A1, A2, A3), step).
may_flips_2(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_2(Move), neighbor(Move, Dir, Begin), may_span_2(Begin, Square, Dir, Opponent2), may_span_2(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_2(Player2, Bracket).

addition(always_owns_3(Player, Square), step).
always_owns_3(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_2(Opponent, _, Square).

addition(may_blank_3(A1), step).
may_blank_3(Square) :-
    square(Square), \+ always_owns_3(_, Square).

addition(can_ever_owns_3(Player, Square), step).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_2(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), may_flips_2(Player, _, Square).

addition(may_span_3(A1, A2, A3, A4), step).
:- table(may_span_3/4).
may_span_3(Square, Square, Dir, Player2) :-
    can_ever_owns_3(Player2, Square), direction(Dir).
may_span_3(Begin, End, Dir, Player2) :-
    can_ever_owns_3(Player2, Begin), neighbor(Begin, Dir, Next), may_span_3(Next, End, Dir, Player2).

addition(may_flips_3(A1, A2, A3), step).
may_flips_3(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_3(Move), neighbor(Move, Dir, Begin), may_span_3(Begin, Square, Dir, Opponent2), may_span_3(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_3(Player2, Bracket).

addition(always_owns_4(Player, Square), step).
always_owns_4(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_3(Opponent, _, Square).

addition(may_blank_4(A1), step).
may_blank_4(Square) :-
    square(Square), \+ always_owns_4(_, Square).

addition(can_ever_owns_4(Player, Square), step).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_3(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), may_flips_3(Player, _, Square).

addition(may_span_4(A1, A2, A3, A4), step).
:- table(may_span_4/4).
may_span_4(Square, Square, Dir, Player2) :-
    can_ever_owns_4(Player2, Square), direction(Dir).
may_span_4(Begin, End, Dir, Player2) :-
    can_ever_owns_4(Player2, Begin), neighbor(Begin, Dir, Next), may_span_4(Next, End, Dir, Player2).

addition(may_flips_4(A1, A2, A3), step).
may_flips_4(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_4(Move), neighbor(Move, Dir, Begin), may_span_4(Begin, Square, Dir, Opponent2), may_span_4(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_4(Player2, Bracket).

addition(always_owns_5(Player, Square), step).
always_owns_5(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_4(Opponent, _, Square).

addition(may_blank_5(A1), step).
may_blank_5(Square) :-
    square(Square), \+ always_owns_5(_, Square).

addition(can_ever_owns_5(Player, Square), step).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_4(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), may_flips_4(Player, _, Square).

addition(may_span_5(A1, A2, A3, A4), step).
:- table(may_span_5/4).
may_span_5(Square, Square, Dir, Player2) :-
    can_ever_owns_5(Player2, Square), direction(Dir).
may_span_5(Begin, End, Dir, Player2) :-
    can_ever_owns_5(Player2, Begin), neighbor(Begin, Dir, Next), may_span_5(Next, End, Dir, Player2).

addition(may_flips_5(A1, A2, A3), step).
may_flips_5(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_5(Move), neighbor(Move, Dir, Begin), may_span_5(Begin, Square, Dir, Opponent2), may_span_5(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_5(Player2, Bracket).

addition(always_owns_6(Player, Square), step).
always_owns_6(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_5(Opponent, _, Square).

addition(may_blank_6(A1), step).
may_blank_6(Square) :-
    square(Square), \+ always_owns_6(_, Square).

addition(can_ever_owns_6(Player, Square), step).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_5(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), may_flips_5(Player, _, Square).

addition(may_span_6(A1, A2, A3, A4), step).
:- table(may_span_6/4).
may_span_6(Square, Square, Dir, Player2) :-
    can_ever_owns_6(Player2, Square), direction(Dir).
may_span_6(Begin, End, Dir, Player2) :-
    can_ever_owns_6(Player2, Begin), neighbor(Begin, Dir, Next), may_span_6(Next, End, Dir, Player2).

addition(may_flips_6(A1, A2, A3), step).
may_flips_6(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_6(Move), neighbor(Move, Dir, Begin), may_span_6(Begin, Square, Dir, Opponent2), may_span_6(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_6(Player2, Bracket).

addition(always_owns(Player, Square), always(owns(Player, Square))).
always_owns(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_6(Opponent, _, Square).

addition(can_ever_owns(Player, Square), can_ever(owns(Player, Square))).
can_ever_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_6(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns(Player, Square) :-
    sides(Player, _), may_flips_6(Player, _, Square).

addition(lone_owns(Player, Square), group(1, owns(Player, Square))).
lone_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), \+ (neighbor(Square, _, Other), owns(Player, Other)).

addition(pair_of_owns(Player, Square), group(2, owns(Player, Square))).
pair_of_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), neighbor(Square, _, Next), owns(Player, Next), \+ ((neighbor(Square, _, Other2) ; neighbor(Next, _, Other2)), owns(Player, Other2), Other2 \= Square, Other2 \= Next).

addition(trio_of_owns(Player, Square), group(3, owns(Player, Square))).
trio_of_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), neighbor(Square, _, Next2), owns(Player, Next2), (neighbor(Square, _, Next3) ; neighbor(Next2, _, Next3)), owns(Player, Next3), Next3 \= Square, Next3 \= Next2, \+ ((neighbor(Square, _, Other3) ; neighbor(Next2, _, Other3) ; neighbor(Next3, _, Other3)), owns(Player, Other3), Other3 \= Square, Other3 \= Next2, Other3 \= Next3).

addition(owns_joined_to_move(Player, Square), connected(owns(Player, Square), legal(Player, Square))).
:- table(owns_joined_to_move/2).
owns_joined_to_move(Player, Square) :-
    sides(Player, _), owns(Player, Square), legal(Player, Square).
owns_joined_to_move(Player, Square) :-
    sides(Player, _), owns_joined_to_move(Player, Next4), neighbor(Next4, _, Square), owns(Player, Square).

addition(lone_blank(Square), group(1, blank(Square))).
lone_blank(Square) :-
    blank(Square), \+ (neighbor(Square, _, Other), blank(Other)).

addition(pair_of_blank(Square), group(2, blank(Square))).
pair_of_blank(Square) :-
    blank(Square), neighbor(Square, _, Next), blank(Next), \+ ((neighbor(Square, _, Other2) ; neighbor(Next, _, Other2)), blank(Other2), Other2 \= Square, Other2 \= Next).

addition(trio_of_blank(Square), group(3, blank(Square))).
trio_of_blank(Square) :-
    blank(Square), neighbor(Square, _, Next2), blank(Next2), (neighbor(Square, _, Next3) ; neighbor(Next2, _, Next3)), blank(Next3), Next3 \= Square, Next3 \= Next2, \+ ((neighbor(Square, _, Other3) ; neighbor(Next2, _, Other3) ; neighbor(Next3, _, Other3)), blank(Other3), Other3 \= Square, Other3 \= Next2, Other3 \= Next3).

addition(blank_joined_to_move(Player, Square), connected(blank(Square), legal(Player, Square))).
:- table(blank_joined_to_move/2).
blank_joined_to_move(Player, Square) :-
    sides(Player, _), blank(Square), legal(Player, Square).
blank_joined_to_move(Player, Square) :-
    sides(Player, _), blank_joined_to_move(Player, Next4), neighbor(Next4, _, Square), blank(Square).

addition(owns_can_move_neighbor_blank(Player, Square), set).
owns_can_move_neighbor_blank(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), can_move(Opponent), neighbor(Square, _, Next), blank(Next).

addition(blank_neighbor_owns(Player, Next), set).
blank_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next).

addition(owns_neighbor_blank(Player, Next), set).
owns_neighbor_blank(Player, Next) :-
    sides(Player, Opponent), owns(Opponent, Square), neighbor(Square, _, Next), blank(Next).

addition(owns_neighbor_blank_no_legal_move(Player, Next), set).
owns_neighbor_blank_no_legal_move(Player, Next) :-
    sides(Player, Opponent), owns(Opponent, Square), neighbor(Square, _, Next), blank(Next), \+ legal_move(Opponent, Next).

addition(bs_neighbor_blank(Player, Bracket), set).
bs_neighbor_blank(Player, Bracket) :-
    sides(Player, _), bs(Square, Bracket, Player), neighbor(Square, _, Next), blank(Next).

addition(owns_neighbor_owns(Player, Next), set).
owns_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next).

addition(legal_move_neighbor_blank(Player, Next), set).
legal_move_neighbor_blank(Player, Next) :-
    sides(Player, _), legal_move(Player, Square), neighbor(Square, _, Next), blank(Next).

addition(legal_move_neighbor_owns(Player, Next), set).
legal_move_neighbor_owns(Player, Next) :-
    sides(Player, _), legal_move(Player, Square), neighbor(Square, _, Next), owns(Player, Next).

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
