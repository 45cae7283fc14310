% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
% weights, its value for that side and its value for the other side, each times its weight.
% Edit it freely: docs/models.md describes every line.

zenith_format(2).
theory('theory.pl', '4161eac8e2a8b932').

:- style_check(-singleton).
:- discontiguous((weights/3, weights/4, weighed_as/2, title/2, table_weights/2, measured/2, derivation/4, addition/2)).
:- multifile((weighed_as/2, title/2, measured/2, derivation/4)).
:- ensure_loaded(theory).

% The progress at which each phase begins, and each phase's offset.
phases([4, 11, 19, 26, 34, 41, 49, 56]).
offsets([-6.412, -7.858, -7.632, -4.21, -2.873, -3.443, -6.223, -4.568]).

% ---- The active features, by benefit

f877(Player, Opponent, Value) :-
    count([Square], flips(Player, _, Square), Value).
weighed_as(f877, map).
weights(f877, a1,
    [0.925, 0.928, 0.872, 0.805, 0.768, 0.75, 0.693, 0.66],
    [-0.694, -0.601, -0.609, -0.622, -0.639, -0.612, -0.592, -0.587]).
weights(f877, b1,
    [5.249, 6.634, 6.183, 4.849, 4.144, 3.561, 2.781, 2.452],
    [-4.356, -4.161, -3.313, -2.88, -2.664, -2.153, -1.758, -1.499]).
weights(f877, c1,
    [1.247, 1.239, 1.087, 1.2, 1.311, 1.166, 1.02, 0.854],
    [-0.623, -0.278, -0.626, -0.753, -0.947, -0.86, -0.736, -0.639]).
weights(f877, d1,
    [1.589, 1.079, 0.882, 0.889, 0.852, 0.789, 0.686, 0.718],
    [-0.481, -0.181, -0.116, -0.298, -0.451, -0.534, -0.521, -0.646]).
weights(f877, b2,
    [1.055, 0.438, 0.612, 0.69, 0.529, 0.57, 0.53, 0.676],
    [-1.065, -0.728, -0.742, -0.855, -0.838, -0.944, -1.088, -1.237]).
weights(f877, c2,
    [-0.162, -0.134, -0.05, 0.104, 0.088, 0.179, 0.245, 0.056],
    [-0.26, -0.149, -0.283, -0.471, -0.453, -0.44, -0.338, -0.175]).
weights(f877, d2,
    [-0.246, -0.258, -0.037, 0.138, 0.206, 0.244, 0.229, 0.31],
    [0.001, -0.181, -0.336, -0.333, -0.385, -0.289, -0.258, -0.261]).
weights(f877, c3,
    [0.252, -0.005, -0.113, 0.016, 0.123, 0.194, 0.361, 0.208],
    [0.103, 0.04, -0.147, -0.092, -0.204, -0.339, -0.312, -0.168]).
weights(f877, d3,
    [0.032, 0.06, 0.133, 0.257, 0.425, 0.572, 0.776, 1.011],
    [-0.098, -0.216, -0.333, -0.423, -0.476, -0.511, -0.696, -0.806]).
weights(f877, d4,
    [0.237, 0.227, 0.022, -0.09, 0.006, 0.225, 0.299, 0.311],
    [-0.155, -0.157, -0.192, -0.118, 0.028, -0.051, -0.214, -0.444]).
derivation(f877, map, [form(f176, 3)], as_above).
measured(f877, [range(0, 31), cost(467), benefit(2.674)]).

f1178(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Opponent, Square),
           neighbor(Square, _, Next),
           owns(Player, Next)),
          Value).
weighed_as(f1178, map).
weights(f1178, a1,
    [3.798, 3.877, 2.812, 1.28, 0.643, 0.475, 0.633, 0.654],
    [-3.81, -3.367, -1.958, -0.645, 0.152, 0.146, -0.119, -0.395]).
weights(f1178, b1,
    [-1.171, -0.37, 0.002, -0.174, -0.486, -0.615, -0.959, -1.154],
    [1.36, 1.029, 0.301, 0.467, 0.788, 0.839, 1.091, 1.219]).
weights(f1178, c1,
    [-0.112, -0.056, -0.142, -0.27, -0.464, -0.675, -0.712, -0.517],
    [0.055, 0.096, 0.369, 0.422, 0.505, 0.702, 0.789, 0.537]).
weights(f1178, d1,
    [-0.26, -0.131, -0.344, -0.489, -0.484, -0.452, -0.54, -0.586],
    [0.586, 0.376, 0.629, 0.639, 0.561, 0.52, 0.428, 0.511]).
weights(f1178, b2,
    [-2.388, -2.166, -1.565, -1.061, -1.237, -1.579, -1.757, -1.541],
    [2.27, 1.972, 1.27, 0.793, 0.828, 0.877, 1.049, 0.916]).
weights(f1178, c2,
    [-0.897, -0.805, -0.728, -0.442, -0.26, -0.157, -0.157, -0.161],
    [0.863, 0.841, 0.666, 0.476, 0.262, 0.081, 0.127, 0.203]).
weights(f1178, d2,
    [-1.016, -0.993, -0.995, -1.278, -1.414, -1.273, -0.978, -0.826],
    [0.792, 1.001, 0.903, 1.004, 1.165, 1.07, 0.909, 0.73]).
weights(f1178, c3,
    [-0.593, -0.452, -0.378, -0.47, -0.715, -0.93, -1.189, -1.15],
    [0.516, 0.554, 0.386, 0.36, 0.414, 0.546, 0.561, 0.652]).
weights(f1178, d3,
    [-0.631, -0.724, -0.872, -0.979, -0.997, -0.893, -0.728, -0.684],
    [0.572, 0.638, 0.67, 0.677, 0.655, 0.535, 0.451, 0.433]).
weights(f1178, d4,
    [-1.03, -0.992, -1.091, -1.168, -1.121, -1.211, -1.093, -1.055],
    [0.455, 0.843, 0.814, 0.681, 0.61, 0.853, 0.727, 0.75]).
derivation(f1178, map, [form(f515, 2)], as_above).
measured(f1178, [range(0, 29), cost(19), benefit(2.266)]).

f1058(Player, Opponent, Value) :-
    count([Next], (owns(Opponent, Square), neighbor(Square, _, Next), blank(Next)), Value).
weighed_as(f1058, map).
weights(f1058, a1,
    [4.752, 3.822, 3.061, 2.423, 1.94, 1.642, 1.423, 1.438],
    [-4.266, -3.381, -2.684, -2.159, -1.705, -1.378, -1.071, -0.99]).
weights(f1058, b1,
    [-0.301, -0.276, -0.07, 0.077, 0.14, 0.038, 0.085, 0.224],
    [0.467, 0.396, 0.154, -0.023, -0.089, 0.02, 0.05, -0.022]).
weights(f1058, c1,
    [0.863, 0.658, 0.547, 0.577, 0.684, 0.791, 0.719, 0.727],
    [-0.548, -0.434, -0.37, -0.385, -0.46, -0.518, -0.558, -0.576]).
weights(f1058, d1,
    [0.69, 0.794, 0.859, 0.833, 0.719, 0.606, 0.534, 0.488],
    [-0.655, -0.701, -0.688, -0.629, -0.494, -0.466, -0.451, -0.407]).
weights(f1058, b2,
    [0.39, 0.69, 0.752, 0.754, 0.747, 0.725, 0.621, 0.558],
    [-0.671, -0.61, -0.648, -0.664, -0.628, -0.568, -0.441, -0.366]).
weights(f1058, c2,
    [0.229, 0.396, 0.427, 0.491, 0.64, 0.649, 0.819, 0.842],
    [-0.305, -0.328, -0.402, -0.371, -0.353, -0.45, -0.726, -0.717]).
weights(f1058, d2,
    [0.681, 0.638, 0.546, 0.65, 0.645, 0.615, 0.263, 0.096],
    [-0.242, -0.444, -0.407, -0.457, -0.427, -0.496, -0.201, 0.041]).
weights(f1058, c3,
    [0.238, 0.068, 0.224, 0.673, 0.81, 0.957, 1.198, 1.536],
    [0.095, 0.182, -0.127, -0.61, -0.946, -1.133, -1.254, -1.567]).
weights(f1058, d3,
    [-0.152, 0.319, 0.803, 1.07, 1.35, 1.19, 0.875, 1.23],
    [0.395, -0.137, -0.626, -0.85, -1.164, -1.174, -0.84, -1.175]).
weights(f1058, d4,
    [0.739, 0.711, 0.715, 0.755, 0.767, 0.721, 0.654, 0.714],
    [-0.573, -0.546, -0.58, -0.615, -0.626, -0.616, -0.549, -0.578]).
derivation(f1058, map, [form(f195, 3)], as_above).
measured(f1058, [range(0, 34), cost(21), benefit(1.859)]).

f1177(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
weighed_as(f1177, map).
weights(f1177, a1,
    [6.913, 6.701, 5.926, 4.977, 4.348, 3.52, 2.63, 1.806],
    [-7.542, -7.135, -6.196, -5.026, -4.422, -3.624, -2.562, -1.742]).
weights(f1177, b1,
    [-0.508, -0.708, -0.517, -0.21, 0.129, 0.32, 0.544, 0.554],
    [0.157, 0.502, 0.537, 0.195, -0.124, -0.322, -0.492, -0.556]).
weights(f1177, c1,
    [0.029, 0.023, -0.031, -0.022, -0.015, 0.015, -0.045, -0.185],
    [-0.196, 0.073, 0.178, 0.202, 0.223, 0.189, 0.281, 0.345]).
weights(f1177, d1,
    [-0.01, -0.144, -0.174, -0.275, -0.227, -0.202, -0.056, 0.062],
    [-0.275, 0.019, 0.201, 0.298, 0.387, 0.396, 0.398, 0.248]).
weights(f1177, b2,
    [-2.352, -2.624, -2.003, -1.21, -0.497, 0.072, 0.196, 0.129],
    [2.291, 2.848, 2.295, 1.38, 0.758, 0.213, 0.056, 0.029]).
weights(f1177, c2,
    [-0.759, -0.51, -0.22, -0.104, -0.001, -0.003, 0.03, -0.06],
    [0.684, 0.687, 0.541, 0.368, 0.325, 0.319, 0.27, 0.14]).
weights(f1177, d2,
    [-0.611, -0.342, -0.016, 0.213, 0.555, 0.735, 0.916, 0.97],
    [0.571, 0.595, 0.418, 0.149, -0.109, -0.359, -0.571, -0.804]).
weights(f1177, c3,
    [-0.278, -0.082, -0.133, -0.212, -0.156, -0.127, 0.306, 0.484],
    [0.215, 0.24, 0.409, 0.343, 0.3, 0.156, 0.025, -0.284]).
weights(f1177, d3,
    [-0.096, 0.001, 0.09, 0.17, 0.182, 0.355, 0.636, 0.823],
    [0.352, 0.39, 0.448, 0.341, 0.081, -0.172, -0.508, -0.739]).
weights(f1177, d4,
    [-0.275, -0.179, -0.22, -0.358, -0.377, -0.228, 0.087, 0.292],
    [0.133, 0.232, 0.395, 0.516, 0.55, 0.376, 0.118, -0.17]).
derivation(f1177, map, [f5], as_above).
measured(f1177, [range(1, 55), cost(9), benefit(1.751)]).

f1115(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
weighed_as(f1115, map).
weights(f1115, a1,
    [0.434, 1.348, 2.613, 3.168, 3.102, 2.86, 2.489, 2.195],
    [-1.259, -1.523, -2.355, -2.185, -1.961, -1.989, -1.664, -1.365]).
weights(f1115, b1,
    [-0.247, -0.096, 0.062, 0.263, 0.296, 0.256, 0.331, 0.408],
    [-0.014, -0.083, -0.096, -0.29, -0.328, -0.214, -0.171, -0.124]).
weights(f1115, c1,
    [0.452, 0.536, 0.647, 0.556, 0.519, 0.531, 0.594, 0.722],
    [-0.264, -0.338, -0.507, -0.36, -0.258, -0.221, -0.133, -0.213]).
weights(f1115, d1,
    [-0.029, 0.214, 0.383, 0.573, 0.689, 0.9, 0.97, 1.026],
    [0.105, -0.041, -0.23, -0.333, -0.357, -0.358, -0.328, -0.335]).
weights(f1115, b2,
    [-0.109, -0.02, 0.101, 0.16, 0.204, 0.335, 0.658, 1.047],
    [0.239, -0.029, -0.135, -0.179, -0.216, -0.259, -0.591, -0.899]).
weights(f1115, c2,
    [0.712, 0.648, 0.737, 0.883, 0.921, 1.166, 1.533, 1.82],
    [-0.151, -0.37, -0.525, -0.62, -0.666, -0.701, -0.956, -1.406]).
weights(f1115, d2,
    [0.116, 0.343, 0.586, 0.739, 0.975, 1.303, 1.791, 1.904],
    [-0.287, -0.099, -0.301, -0.419, -0.565, -0.667, -1.143, -1.306]).
weights(f1115, c3,
    [1.795, 1.258, 1.152, 1.224, 1.699, 2.202, 2.517, 2.361],
    [-0.399, -0.506, -0.612, -0.612, -0.975, -1.565, -1.935, -1.948]).
weights(f1115, d3,
    [2.071, 1.599, 1.485, 1.715, 1.806, 1.963, 2.523, 2.395],
    [-0.306, -0.403, -0.59, -0.848, -1.141, -1.227, -2.035, -1.934]).
weights(f1115, d4,
    [0.52, 0.583, 0.777, 0.928, 1.021, 1.151, 1.341, 1.388],
    [-0.233, -0.339, -0.535, -0.585, -0.647, -0.72, -0.896, -0.953]).
derivation(f1115, map, [f4], as_above).
measured(f1115, [range(0, 21), cost(9), benefit(1.638)]).

f1114(Player, Opponent, Value) :-
    count([Square], (lone_blank(Square), legal_move(Player, Square)), Value).
weighed_as(f1114, map).
weights(f1114, a1,
    [2.938, 4.924, 5.675, 4.974, 5.435, 5.27, 5.379, 4.901],
    [-2.615, -4.153, -3.992, -3.56, -4.395, -4.496, -3.948, -3.082]).
weights(f1114, b1,
    [2.263, 4.456, 5.556, 6.011, 6.605, 6.524, 6.698, 6.771],
    [-1.944, -3.541, -3.808, -3.852, -4.192, -4.027, -4.032, -3.859]).
weights(f1114, c1,
    [1.404, 1.408, 1.063, 1.798, 1.954, 2.299, 2.379, 2.468],
    [-1.153, -0.873, -0.069, -0.845, -0.952, -1.182, -0.948, -0.888]).
weights(f1114, d1,
    [1.745, 1.794, 1.801, 1.791, 2.187, 2.407, 2.523, 2.481],
    [-1.409, -1.34, -1.358, -1.266, -1.688, -2.0, -1.968, -1.878]).
weights(f1114, b2,
    [1.756, 2.716, 3.578, 2.162, 2.674, 4.524, 5.828, 5.397],
    [-1.476, -2.086, -2.297, -0.742, -1.244, -2.681, -3.297, -2.821]).
weights(f1114, c2,
    [1.568, 2.015, 2.222, 1.044, 1.606, 1.864, 2.628, 2.512],
    [-1.301, -1.428, -0.906, -0.069, -0.265, -0.623, -0.931, -1.142]).
weights(f1114, d2,
    [1.567, 1.927, 1.758, 1.768, 1.528, 1.563, 1.908, 1.455],
    [-1.28, -1.313, -0.766, -0.823, -0.473, -0.882, -1.19, -0.607]).
weights(f1114, c3,
    [1.66, 2.413, 3.433, 1.292, 0.546, 2.019, 2.943, 2.527],
    [-1.401, -1.844, -2.377, -0.447, 0.664, -1.043, -1.381, -1.246]).
weights(f1114, d3,
    [1.674, 2.164, 2.628, 0.886, 0.005, -1.186, 0.014, 1.54],
    [-1.364, -1.537, -1.595, 0.118, 1.049, 1.881, 1.134, -0.303]).
weights(f1114, d4,
    [1.658, 2.382, 2.771, 2.173, 2.254, 2.528, 3.03, 3.005],
    [-1.394, -1.811, -1.717, -1.149, -1.15, -1.505, -1.656, -1.583]).
derivation(f1114, map, [form(f512, 2)], as_above).
measured(f1114, [range(0, 7), cost(23), benefit(1.606)]).

f583(Player, Opponent, Value) :-
    tabulated([a1, b1, b2], Player, Value).
table_weights(f583, 'tables-68ae0599.bin').
derivation(f583, grow, [f543], as_above).
measured(f583, [range(-26.4, 26), cost(12), benefit(1.479)]).

f697(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, e1], Player, Value).
table_weights(f697, 'tables-68ae0599.bin').
derivation(f697, grow, [f636], as_above).
measured(f697, [range(-18.4, 18), cost(12), benefit(1.065)]).

f689(Player, Opponent, Value) :-
    tabulated([b1, c1, b2, c2], Player, Value).
table_weights(f689, 'tables-68ae0599.bin').
derivation(f689, grow, [f582], as_above).
measured(f689, [range(-17.6, 18.4), cost(12), benefit(0.9954)]).

f1059(Player, Opponent, Value) :-
    count([End],
          (blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent)),
          Value).
weighed_as(f1059, map).
weights(f1059, a1,
    [-7.292, -7.034, -5.949, -4.767, -3.006, -2.137, -1.843, -1.74],
    [6.775, 6.757, 5.681, 4.696, 3.042, 2.251, 1.768, 1.669]).
weights(f1059, b1,
    [0.368, 0.258, -0.12, -0.559, -0.754, -0.84, -0.827, -0.809],
    [-0.636, -0.513, -0.188, 0.161, 0.344, 0.353, 0.454, 0.43]).
weights(f1059, c1,
    [-0.21, -0.196, -0.309, -0.26, -0.088, 0.083, 0.15, 0.25],
    [0.095, 0.21, 0.186, 0.068, -0.023, -0.204, -0.314, -0.312]).
weights(f1059, d1,
    [-0.34, -0.261, -0.423, -0.456, -0.554, -0.554, -0.441, -0.372],
    [0.173, 0.214, 0.319, 0.419, 0.55, 0.661, 0.63, 0.575]).
weights(f1059, b2,
    [2.358, 2.536, 1.353, 0.5, -0.439, -0.577, -0.603, -0.651],
    [-2.375, -2.405, -1.452, -0.8, 0.149, 0.444, 0.592, 0.558]).
weights(f1059, c2,
    [0.73, 0.695, 0.513, 0.436, 0.499, 0.361, 0.147, 0.167],
    [-0.779, -0.65, -0.574, -0.502, -0.451, -0.339, -0.211, -0.234]).
weights(f1059, d2,
    [0.593, 0.591, 0.409, 0.3, 0.313, 0.293, 0.364, 0.381],
    [-0.579, -0.439, -0.359, -0.333, -0.383, -0.41, -0.475, -0.462]).
weights(f1059, c3,
    [0.18, 0.086, 0.047, 0.023, 0.03, 0.089, 0.146, 0.23],
    [-0.168, 0.068, 0.129, 0.078, 0.227, 0.29, 0.203, 0.017]).
weights(f1059, d3,
    [0.339, 0.277, 0.208, 0.13, -0.027, 0.01, -0.013, -0.124],
    [-0.059, 0.067, 0.027, 0.015, -0.063, -0.203, -0.161, -0.067]).
weights(f1059, d4,
    [0.118, 0.143, 0.266, 0.103, -0.089, -0.238, -0.247, -0.056],
    [-0.269, -0.167, 0.064, 0.188, 0.127, 0.248, 0.262, 0.17]).
derivation(f1059, map, [f419], as_above).
measured(f1059, [range(0, 41), cost(267), benefit(0.9933)]).

f1113(Player, Opponent, Value) :-
    count([Bracket], bs(_, Bracket, Player), Value).
weighed_as(f1113, map).
weights(f1113, a1,
    [1.654, 1.617, 2.089, 2.016, 1.377, 1.577, 2.115, 2.41],
    [-2.049, -2.321, -2.683, -2.229, -1.841, -2.138, -2.601, -2.453]).
weights(f1113, b1,
    [1.69, 2.161, 1.639, 0.905, 0.19, 0.295, 0.192, 0.489],
    [-1.693, -1.856, -1.485, -0.68, 0.154, 0.093, 0.139, -0.182]).
weights(f1113, c1,
    [-0.232, -0.075, -0.203, -0.337, -0.286, -0.271, -0.364, -0.33],
    [0.049, -0.083, 0.116, 0.327, 0.276, 0.386, 0.418, 0.341]).
weights(f1113, d1,
    [0.012, -0.019, -0.041, 0.107, -0.084, -0.24, -0.362, -0.345],
    [-0.088, -0.037, -0.083, -0.188, 0.069, 0.215, 0.349, 0.372]).
weights(f1113, b2,
    [-1.712, -1.553, -1.276, -1.344, -1.555, -1.301, -0.737, -0.249],
    [1.812, 0.968, 0.567, 1.021, 1.331, 1.168, 0.566, 0.136]).
weights(f1113, c2,
    [0.479, -0.101, -0.441, -0.637, -0.784, -0.87, -0.859, -0.68],
    [-0.459, -0.137, 0.076, 0.306, 0.523, 0.664, 0.681, 0.572]).
weights(f1113, d2,
    [0.297, 0.085, -0.266, -0.45, -0.522, -0.604, -0.744, -0.803],
    [-0.303, -0.325, -0.008, 0.224, 0.357, 0.485, 0.562, 0.633]).
weights(f1113, c3,
    [0.438, -0.124, -0.178, -0.19, -0.174, -0.036, 0.053, -0.075],
    [-0.067, -0.012, 0.048, -0.032, -0.108, -0.208, -0.218, -0.06]).
weights(f1113, d3,
    [0.385, 0.124, 0.067, -0.039, -0.04, 0.026, -0.077, -0.088],
    [-0.581, -0.41, -0.358, -0.25, -0.222, -0.296, -0.272, -0.095]).
weights(f1113, d4,
    [0.358, 0.288, 0.242, 0.117, 0.094, 0.054, -0.057, -0.017],
    [-1.266, -0.826, -0.566, -0.348, -0.254, -0.259, -0.184, -0.273]).
derivation(f1113, map, [f45], as_above).
measured(f1113, [range(0, 18), cost(323), benefit(0.924)]).

f1179(Player, Opponent, Value) :-
    count([Square], blank_joined_to_move(Player, Square), Value).
weighed_as(f1179, curve).
weights(f1179, 0,
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]).
weights(f1179, 1,
    [-0.627, -1.191, -1.034, -2.58, -2.764, -2.789, -2.306, -2.072],
    [0.518, 0.74, 0.746, 1.395, 1.27, 1.28, 0.808, 0.547]).
weights(f1179, 2,
    [-1.165, -2.055, -1.301, -4.056, -4.528, -4.211, -3.603, -3.575],
    [0.944, 1.174, 0.688, 1.814, 1.628, 1.574, 1.333, 1.188]).
weights(f1179, 3,
    [-1.56, -2.711, -1.38, -4.46, -5.339, -5.019, -4.02, -3.702],
    [1.246, 1.496, 0.464, 1.612, 1.47, 1.658, 1.517, 1.005]).
weights(f1179, 4,
    [-1.955, -3.367, -1.46, -4.864, -6.15, -5.826, -4.437, -3.83],
    [1.548, 1.817, 0.24, 1.41, 1.312, 1.743, 1.7, 0.823]).
weights(f1179, 5,
    [-1.883, -3.083, -1.595, -4.893, -6.24, -5.849, -4.233, -3.52],
    [1.433, 1.384, 0.309, 1.535, 1.38, 1.777, 1.612, 0.61]).
weights(f1179, 6,
    [-1.81, -2.799, -1.73, -4.922, -6.329, -5.873, -4.029, -3.21],
    [1.318, 0.951, 0.378, 1.66, 1.449, 1.81, 1.524, 0.397]).
weights(f1179, 7,
    [-1.737, -2.515, -1.865, -4.951, -6.419, -5.896, -3.826, -2.901],
    [1.203, 0.518, 0.446, 1.785, 1.518, 1.843, 1.436, 0.184]).
weights(f1179, 8,
    [-1.664, -2.232, -2.001, -4.98, -6.508, -5.92, -3.622, -2.591],
    [1.088, 0.085, 0.515, 1.91, 1.586, 1.877, 1.348, -0.029]).
weights(f1179, 9,
    [-1.499, -2.397, -2.108, -5.008, -6.421, -5.707, -3.218, -2.024],
    [0.964, 0.297, 0.631, 1.856, 1.514, 1.673, 0.904, -0.682]).
weights(f1179, 10,
    [-1.334, -2.561, -2.214, -5.036, -6.334, -5.494, -2.815, -1.458],
    [0.84, 0.509, 0.747, 1.803, 1.442, 1.469, 0.46, -1.334]).
weights(f1179, 11,
    [-1.168, -2.726, -2.321, -5.064, -6.247, -5.282, -2.412, -0.891],
    [0.715, 0.72, 0.863, 1.75, 1.369, 1.265, 0.016, -1.987]).
weights(f1179, 12,
    [-1.003, -2.891, -2.428, -5.092, -6.16, -5.069, -2.009, -0.325],
    [0.591, 0.932, 0.979, 1.697, 1.297, 1.062, -0.428, -2.64]).
weights(f1179, 13,
    [-0.838, -3.056, -2.535, -5.12, -6.073, -4.856, -1.605, 0.242],
    [0.466, 1.144, 1.095, 1.644, 1.225, 0.858, -0.872, -3.293]).
weights(f1179, 14,
    [-0.673, -3.221, -2.642, -5.148, -5.986, -4.644, -1.202, 0.808],
    [0.342, 1.356, 1.211, 1.591, 1.152, 0.654, -1.316, -3.946]).
weights(f1179, 15,
    [-0.507, -3.386, -2.749, -5.176, -5.899, -4.431, -0.799, 1.375],
    [0.217, 1.567, 1.327, 1.538, 1.08, 0.45, -1.76, -4.599]).
weights(f1179, 16,
    [-0.342, -3.551, -2.856, -5.204, -5.812, -4.218, -0.396, 1.941],
    [0.093, 1.779, 1.443, 1.484, 1.008, 0.247, -2.204, -5.252]).
weights(f1179, 17,
    [-0.406, -3.509, -2.741, -5.048, -5.55, -3.837, 0.144, 2.534],
    [0.082, 1.684, 1.31, 1.335, 0.767, -0.138, -2.738, -5.849]).
weights(f1179, 18,
    [-0.47, -3.468, -2.625, -4.892, -5.289, -3.456, 0.684, 3.127],
    [0.072, 1.588, 1.177, 1.185, 0.526, -0.523, -3.272, -6.447]).
weights(f1179, 19,
    [-0.534, -3.426, -2.51, -4.736, -5.027, -3.074, 1.223, 3.72],
    [0.061, 1.492, 1.044, 1.036, 0.285, -0.908, -3.806, -7.045]).
weights(f1179, 20,
    [-0.598, -3.384, -2.395, -4.58, -4.766, -2.693, 1.763, 4.313],
    [0.051, 1.397, 0.911, 0.886, 0.045, -1.293, -4.34, -7.642]).
weights(f1179, 21,
    [-0.661, -3.342, -2.28, -4.424, -4.504, -2.312, 2.303, 4.906],
    [0.04, 1.301, 0.777, 0.736, -0.196, -1.678, -4.875, -8.24]).
weights(f1179, 22,
    [-0.725, -3.3, -2.164, -4.267, -4.243, -1.931, 2.842, 5.499],
    [0.03, 1.206, 0.644, 0.587, -0.437, -2.063, -5.409, -8.838]).
weights(f1179, 23,
    [-0.789, -3.258, -2.049, -4.111, -3.981, -1.549, 3.382, 6.092],
    [0.019, 1.11, 0.511, 0.437, -0.678, -2.448, -5.943, -9.435]).
weights(f1179, 24,
    [-0.853, -3.216, -1.934, -3.955, -3.719, -1.168, 3.922, 6.685],
    [0.008, 1.015, 0.378, 0.288, -0.919, -2.833, -6.477, -10.033]).
weights(f1179, 25,
    [-0.917, -3.174, -1.819, -3.799, -3.458, -0.787, 4.461, 7.278],
    [-0.002, 0.919, 0.245, 0.138, -1.159, -3.218, -7.011, -10.631]).
weights(f1179, 26,
    [-0.981, -3.132, -1.704, -3.643, -3.196, -0.405, 5.001, 7.871],
    [-0.013, 0.824, 0.112, -0.012, -1.4, -3.603, -7.545, -11.228]).
weights(f1179, 27,
    [-1.045, -3.091, -1.588, -3.487, -2.935, -0.024, 5.54, 8.464],
    [-0.023, 0.728, -0.021, -0.161, -1.641, -3.988, -8.079, -11.826]).
weights(f1179, 28,
    [-1.109, -3.049, -1.473, -3.331, -2.673, 0.357, 6.08, 9.057],
    [-0.034, 0.632, -0.154, -0.311, -1.882, -4.373, -8.613, -12.424]).
weights(f1179, 29,
    [-1.173, -3.007, -1.358, -3.175, -2.412, 0.739, 6.62, 9.65],
    [-0.044, 0.537, -0.287, -0.461, -2.123, -4.758, -9.147, -13.021]).
weights(f1179, 30,
    [-1.237, -2.965, -1.243, -3.019, -2.15, 1.12, 7.159, 10.243],
    [-0.055, 0.441, -0.421, -0.61, -2.363, -5.143, -9.681, -13.619]).
weights(f1179, 31,
    [-1.3, -2.923, -1.127, -2.863, -1.889, 1.501, 7.699, 10.836],
    [-0.066, 0.346, -0.554, -0.76, -2.604, -5.528, -10.215, -14.217]).
weights(f1179, 32,
    [-1.364, -2.881, -1.012, -2.706, -1.627, 1.882, 8.239, 11.429],
    [-0.076, 0.25, -0.687, -0.909, -2.845, -5.913, -10.749, -14.815]).
weights(f1179, 33,
    [-1.204, -2.7, -0.855, -2.547, -1.338, 2.314, 8.78, 11.995],
    [-0.184, 0.145, -0.83, -1.102, -3.153, -6.352, -11.276, -15.407]).
weights(f1179, 34,
    [-1.043, -2.519, -0.697, -2.387, -1.049, 2.745, 9.321, 12.561],
    [-0.292, 0.039, -0.973, -1.296, -3.46, -6.791, -11.803, -15.999]).
weights(f1179, 35,
    [-0.883, -2.337, -0.54, -2.227, -0.76, 3.177, 9.863, 13.126],
    [-0.4, -0.066, -1.116, -1.489, -3.768, -7.23, -12.33, -16.591]).
weights(f1179, 36,
    [-0.723, -2.156, -0.382, -2.067, -0.471, 3.608, 10.404, 13.692],
    [-0.508, -0.171, -1.258, -1.682, -4.076, -7.669, -12.857, -17.184]).
weights(f1179, 37,
    [-0.562, -1.975, -0.225, -1.907, -0.182, 4.039, 10.946, 14.258],
    [-0.616, -0.277, -1.401, -1.875, -4.383, -8.108, -13.384, -17.776]).
weights(f1179, 38,
    [-0.402, -1.793, -0.068, -1.747, 0.107, 4.471, 11.487, 14.823],
    [-0.724, -0.382, -1.544, -2.068, -4.691, -8.547, -13.911, -18.368]).
weights(f1179, 39,
    [-0.241, -1.612, 0.09, -1.588, 0.396, 4.902, 12.029, 15.389],
    [-0.832, -0.488, -1.687, -2.261, -4.999, -8.986, -14.438, -18.961]).
weights(f1179, 40,
    [-0.081, -1.431, 0.247, -1.428, 0.685, 5.334, 12.57, 15.955],
    [-0.94, -0.593, -1.83, -2.454, -5.306, -9.425, -14.964, -19.553]).
weights(f1179, 41,
    [0.08, -1.249, 0.405, -1.268, 0.974, 5.765, 13.112, 16.52],
    [-1.048, -0.698, -1.973, -2.647, -5.614, -9.864, -15.491, -20.145]).
weights(f1179, 42,
    [0.24, -1.068, 0.562, -1.108, 1.263, 6.196, 13.653, 17.086],
    [-1.156, -0.804, -2.116, -2.84, -5.921, -10.303, -16.018, -20.738]).
weights(f1179, 43,
    [0.4, -0.887, 0.719, -0.948, 1.552, 6.628, 14.195, 17.652],
    [-1.264, -0.909, -2.259, -3.033, -6.229, -10.742, -16.545, -21.33]).
weights(f1179, 44,
    [0.561, -0.705, 0.877, -0.788, 1.841, 7.059, 14.736, 18.217],
    [-1.372, -1.015, -2.402, -3.226, -6.537, -11.181, -17.072, -21.922]).
weights(f1179, 45,
    [0.721, -0.524, 1.034, -0.629, 2.129, 7.491, 15.277, 18.783],
    [-1.48, -1.12, -2.545, -3.419, -6.844, -11.62, -17.599, -22.515]).
weights(f1179, 46,
    [0.882, -0.343, 1.192, -0.469, 2.418, 7.922, 15.819, 19.349],
    [-1.588, -1.226, -2.687, -3.613, -7.152, -12.059, -18.126, -23.107]).
weights(f1179, 47,
    [1.042, -0.161, 1.349, -0.309, 2.707, 8.353, 16.36, 19.914],
    [-1.696, -1.331, -2.83, -3.806, -7.46, -12.498, -18.653, -23.699]).
weights(f1179, 48,
    [1.203, 0.02, 1.506, -0.149, 2.996, 8.785, 16.902, 20.48],
    [-1.804, -1.436, -2.973, -3.999, -7.767, -12.937, -19.18, -24.292]).
weights(f1179, 49,
    [1.363, 0.201, 1.664, 0.011, 3.285, 9.216, 17.443, 21.046],
    [-1.912, -1.542, -3.116, -4.192, -8.075, -13.376, -19.707, -24.884]).
weights(f1179, 50,
    [1.523, 0.383, 1.821, 0.171, 3.574, 9.648, 17.985, 21.611],
    [-2.02, -1.647, -3.259, -4.385, -8.383, -13.815, -20.233, -25.476]).
weights(f1179, 51,
    [1.684, 0.564, 1.979, 0.33, 3.863, 10.079, 18.526, 22.177],
    [-2.128, -1.753, -3.402, -4.578, -8.69, -14.254, -20.76, -26.068]).
weights(f1179, 52,
    [1.844, 0.745, 2.136, 0.49, 4.152, 10.51, 19.068, 22.743],
    [-2.236, -1.858, -3.545, -4.771, -8.998, -14.693, -21.287, -26.661]).
weights(f1179, 53,
    [2.005, 0.927, 2.294, 0.65, 4.441, 10.942, 19.609, 23.308],
    [-2.344, -1.963, -3.688, -4.964, -9.305, -15.132, -21.814, -27.253]).
weights(f1179, 54,
    [2.165, 1.108, 2.451, 0.81, 4.73, 11.373, 20.151, 23.874],
    [-2.452, -2.069, -3.831, -5.157, -9.613, -15.571, -22.341, -27.845]).
weights(f1179, 55,
    [2.326, 1.289, 2.608, 0.97, 5.019, 11.805, 20.692, 24.44],
    [-2.56, -2.174, -3.974, -5.35, -9.921, -16.01, -22.868, -28.438]).
weights(f1179, 56,
    [2.486, 1.471, 2.766, 1.13, 5.308, 12.236, 21.233, 25.005],
    [-2.668, -2.28, -4.117, -5.543, -10.228, -16.449, -23.395, -29.03]).
weights(f1179, 57,
    [2.646, 1.652, 2.923, 1.289, 5.597, 12.667, 21.775, 25.571],
    [-2.776, -2.385, -4.259, -5.737, -10.536, -16.888, -23.922, -29.622]).
weights(f1179, 58,
    [2.807, 1.833, 3.081, 1.449, 5.886, 13.099, 22.316, 26.137],
    [-2.884, -2.49, -4.402, -5.93, -10.844, -17.327, -24.449, -30.215]).
weights(f1179, 59,
    [2.967, 2.015, 3.238, 1.609, 6.175, 13.53, 22.858, 26.702],
    [-2.992, -2.596, -4.545, -6.123, -11.151, -17.766, -24.975, -30.807]).
weights(f1179, 60,
    [3.128, 2.196, 3.395, 1.769, 6.464, 13.962, 23.399, 27.268],
    [-3.1, -2.701, -4.688, -6.316, -11.459, -18.205, -25.502, -31.399]).
weights(f1179, 61,
    [3.288, 2.377, 3.553, 1.929, 6.753, 14.393, 23.941, 27.834],
    [-3.208, -2.807, -4.831, -6.509, -11.767, -18.644, -26.029, -31.992]).
weights(f1179, 62,
    [3.449, 2.559, 3.71, 2.089, 7.042, 14.824, 24.482, 28.399],
    [-3.316, -2.912, -4.974, -6.702, -12.074, -19.083, -26.556, -32.584]).
weights(f1179, 63,
    [3.609, 2.74, 3.868, 2.248, 7.331, 15.256, 25.024, 28.965],
    [-3.424, -3.017, -5.117, -6.895, -12.382, -19.522, -27.083, -33.176]).
weights(f1179, 64,
    [3.769, 2.921, 4.025, 2.408, 7.62, 15.687, 25.565, 29.531],
    [-3.532, -3.123, -5.26, -7.088, -12.69, -19.962, -27.61, -33.769]).
derivation(f1179, curve, [f502], as_above).
measured(f1179, [range(0, 60), cost(99), benefit(0.63)]).

% ---- Inactive features that have a known name, or that led to the others

f1(Player, Opponent, Value) :-
    count([], win(Player), Value).
derivation(f1, goal, [], as_above).
measured(f1, [range(0, 1), cost(7863), benefit(0), more_derivations(55)]).

f4(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
derivation(f4, goal, [], as_above).
derivation(f4, expand, [f4], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, expand, [form(f4, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, beside, [f4, f5], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
measured(f4, [range(0, 21), cost(9), benefit(0.1599), known_as('MOVES'), more_derivations(348)]).

f5(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
derivation(f5, goal, [], as_above).
measured(f5, [range(1, 55), cost(9), benefit(0.292), known_as(discs), more_derivations(147)]).

f6(Player, Opponent, Value) :-
    count([Square], blank(Square), Value).
derivation(f6, goal, [], as_above).
measured(f6, [range(0, 60), cost(11), benefit(0), more_derivations(83)]).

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
derivation(f19, expand, [f19], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, Square, Dir, Player), span(Square, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2))), Value))).
derivation(f19, drop, [f19], as_above).
measured(f19, [range(0, 55), cost(470), benefit(0.07564), known_as(stability), more_derivations(30)]).

f20(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), owns(Player, A1)), Value).
derivation(f20, specialise, [f5], as_above).
derivation(f20, drop, [f337], (count([Square], (owns(Player, Square), \+ (neighbor(_, Dir, Square), neighbor(Square, Dir, _))), Value))).
measured(f20, [range(0, 4), cost(9), benefit(0), known_as('CORNER'), more_derivations(11)]).

f21(Player, Opponent, Value) :-
    count([B1], (symmetric([B1], [b1]), owns(Player, B1)), Value).
derivation(f21, specialise, [f5], as_above).
measured(f21, [range(0, 8), cost(9), benefit(0), known_as('C'), more_derivations(9)]).

f24(Player, Opponent, Value) :-
    count([B2], (symmetric([B2], [b2]), owns(Player, B2)), Value).
derivation(f24, specialise, [f5], as_above).
measured(f24, [range(0, 4), cost(9), benefit(0), known_as('X'), more_derivations(9)]).

f45(Player, Opponent, Value) :-
    count([Bracket], bs(_, Bracket, Player), Value).
derivation(f45, recount, [form(f4, 2)], as_above).
measured(f45, [range(0, 18), cost(323), benefit(0.138), more_derivations(86)]).

f95(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [b2])),
           owns(Player, Square)),
          Value).
derivation(f95, or, [f21, f24], as_above).
measured(f95, [range(0, 12), cost(9), benefit(0), known_as('C OR X'), more_derivations(2)]).

f167(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f167, base_case, [form(f4, 3)], as_above).
measured(f167, [range(0, 18), cost(32), benefit(0), more_derivations(8)]).

f169(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
derivation(f169, drop, [form(f4, 3)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f169, drop, [f167], as_above).
measured(f169, [range(0, 34), cost(35), benefit(0.08016), more_derivations(17)]).

f176(Player, Opponent, Value) :-
    count([Square], flips(Player, _, Square), Value).
derivation(f176, drop, [f18], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f176, drop, [f176], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f176, drop, [form(f176, 2)], as_above).
measured(f176, [range(0, 31), cost(467), benefit(0.1807), more_derivations(49)]).

f195(Player, Opponent, Value) :-
    count([Next], (owns(Opponent, Square), neighbor(Square, _, Next), blank(Next)), Value).
derivation(f195, drop, [f169], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f195, drop, [form(f169, 2)], (count([Square], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f195, recount, [form(f417, 3)], as_above).
measured(f195, [range(0, 34), cost(21), benefit(0.2381), known_as('EMPTY'), more_derivations(23)]).

f337(Player, Opponent, Value) :-
    count([Square],
          (owns(Player, Square),
           \+ (legal(Opponent, Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))),
          Value).
derivation(f337, base_case, [form(f19, 2)], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))), Value))).
measured(f337, [range(0, 55), cost(22), benefit(0), more_derivations(3)]).

f415(Player, Opponent, Value) :-
    count([Square, Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f415, recount, [f195], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f415, recount, [form(f195, 2)], as_above).
measured(f415, [range(0, 74), cost(34), benefit(0.2117), known_as('SUM EMPTY'), more_derivations(18)]).

f417(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value).
derivation(f417, recount, [f195], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f417, recount, [form(f195, 2)], as_above).
derivation(f417, beside, [f5, f6], (count([Square], (owns(Player, Square), neighbor(Square, _, Next), blank(Next)), Value))).
measured(f417, [range(0, 31), cost(21), benefit(0.145), known_as('FRONTIER'), more_derivations(25)]).

f419(Player, Opponent, Value) :-
    count([End],
          (blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent)),
          Value).
derivation(f419, recount, [f195], as_above).
measured(f419, [range(0, 41), cost(267), benefit(-0.006228), more_derivations(12)]).

f499(Player, Opponent, Value) :-
    count([Square], lone_blank(Square), Value).
derivation(f499, group, [f6], as_above).
measured(f499, [range(0, 9), cost(21), benefit(0.001972), more_derivations(24)]).

f502(Player, Opponent, Value) :-
    count([Square], blank_joined_to_move(Player, Square), Value).
derivation(f502, group, [f6], as_above).
measured(f502, [range(0, 60), cost(99), benefit(0.1445), more_derivations(22)]).

f512(Player, Opponent, Value) :-
    count([Square], (lone_blank(Square), legal_move(Player, Square)), Value).
derivation(f512, beside, [f4, f6], (count([Square], (legal_move(Player, Square), \+ (neighbor(Square, _, Next), blank(Next))), Value))).
derivation(f512, and, [f499, f4], as_above).
measured(f512, [range(0, 7), cost(23), benefit(0.06371), more_derivations(13)]).

f515(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Opponent, Square),
           neighbor(Square, _, Next),
           owns(Player, Next)),
          Value).
derivation(f515, beside, [f5, f4], (count([Square], (owns(Player, Square), neighbor(Square, _, Next), legal_move(Opponent, Next)), Value))).
derivation(f515, recount, [form(f4, 4)], as_above).
measured(f515, [range(0, 29), cost(19), benefit(-0.003673), more_derivations(31)]).

f533(Player, Opponent, Value) :-
    tabulated([b2], Player, Value).
derivation(f533, tabulate, [f1], as_above).
measured(f533, [range(0, 0), cost(8), benefit(0)]).

f535(Player, Opponent, Value) :-
    tabulated([b1], Player, Value).
derivation(f535, tabulate, [f1], as_above).
measured(f535, [range(0, 0), cost(12), benefit(0)]).

f543(Player, Opponent, Value) :-
    tabulated([b1, b2], Player, Value).
derivation(f543, grow, [f533], as_above).
measured(f543, [range(0, 0), cost(12), benefit(-0.01009)]).

f558(Player, Opponent, Value) :-
    tabulated([b1, c1], Player, Value).
derivation(f558, grow, [f535], as_above).
measured(f558, [range(0, 0), cost(12), benefit(0.0114)]).

f582(Player, Opponent, Value) :-
    tabulated([b1, b2, c2], Player, Value).
derivation(f582, grow, [f543], as_above).
measured(f582, [range(-15.2, 15.6), cost(12), benefit(0.0008975)]).

f636(Player, Opponent, Value) :-
    tabulated([b1, c1, d1], Player, Value).
derivation(f636, grow, [f558], as_above).
measured(f636, [range(-12.8, 12.8), cost(12), benefit(0.02282)]).

% ---- The predicates that discovery defined
:- dynamic(as(owns/2, incremental)).
:- dynamic(as(turn/1, incremental)).

addition(sides(Player, Opponent), step).
sides(x, o).
sides(o, x).

addition(may_blank_0(A1), step).
may_blank_0(Square) :-
    square(Square).

addition(may_span_0(A1, A2, A3, A4), step).
may_span_0(Square, Square, Dir, Player2) :-
    state(owns(Player2, Square)), direction(Dir).
may_span_0(Begin, End, Dir, Player2) :-
    state(owns(Player2, Begin)), neighbor(Begin, Dir, Next), may_span_0(Next, End, Dir, Player2).

addition(may_flips_0(A1, A2, A3), step).
may_flips_0(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_0(Move), neighbor(Move, Dir, Begin), may_span_0(Begin, Square, Dir, Opponent2), may_span_0(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), state(owns(Player2, Bracket)).

addition(always_owns_1(Player, Square), step).
:- table(as(always_owns_1/2, incremental)).
always_owns_1(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_0(Opponent, _, Square).

addition(may_blank_1(A1), step).
:- table(as(may_blank_1/1, incremental)).
may_blank_1(Square) :-
    square(Square), \+ always_owns_1(_, Square).

addition(can_ever_owns_1(Player, Square), step).
:- table(as(can_ever_owns_1/2, incremental)).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_0(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), may_flips_0(Player, _, Square).

addition(may_span_1(A1, A2, A3, A4), step).
:- table(as(may_span_1/4, incremental)).
may_span_1(Square, Square, Dir, Player2) :-
    can_ever_owns_1(Player2, Square), direction(Dir).
may_span_1(Begin, End, Dir, Player2) :-
    can_ever_owns_1(Player2, Begin), neighbor(Begin, Dir, Next), may_span_1(Next, End, Dir, Player2).

addition(may_flips_1(A1, A2, A3), step).
:- table(as(may_flips_1/3, incremental)).
may_flips_1(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_1(Move), neighbor(Move, Dir, Begin), may_span_1(Begin, Square, Dir, Opponent2), may_span_1(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_1(Player2, Bracket).

addition(always_owns_2(Player, Square), step).
:- table(as(always_owns_2/2, incremental)).
always_owns_2(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_1(Opponent, _, Square).

addition(may_blank_2(A1), step).
:- table(as(may_blank_2/1, incremental)).
may_blank_2(Square) :-
    square(Square), \+ always_owns_2(_, Square).

addition(can_ever_owns_2(Player, Square), step).
:- table(as(can_ever_owns_2/2, incremental)).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_1(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), may_flips_1(Player, _, Square).

addition(may_span_2(A1, A2, A3, A4), step).
:- table(as(may_span_2/4, incremental)).
may_span_2(Square, Square, Dir, Player2) :-
    can_ever_owns_2(Player2, Square), direction(Dir).
may_span_2(Begin, End, Dir, Player2) :-
    can_ever_owns_2(Player2, Begin), neighbor(Begin, Dir, Next), may_span_2(Next, End, Dir, Player2).

addition(may_flips_2(A1, A2, A3), step).
:- table(as(may_flips_2/3, incremental)).
may_flips_2(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_2(Move), neighbor(Move, Dir, Begin), may_span_2(Begin, Square, Dir, Opponent2), may_span_2(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_2(Player2, Bracket).

addition(always_owns_3(Player, Square), step).
:- table(as(always_owns_3/2, incremental)).
always_owns_3(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_2(Opponent, _, Square).

addition(may_blank_3(A1), step).
:- table(as(may_blank_3/1, incremental)).
may_blank_3(Square) :-
    square(Square), \+ always_owns_3(_, Square).

addition(can_ever_owns_3(Player, Square), step).
:- table(as(can_ever_owns_3/2, incremental)).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_2(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), may_flips_2(Player, _, Square).

addition(may_span_3(A1, A2, A3, A4), step).
:- table(as(may_span_3/4, incremental)).
may_span_3(Square, Square, Dir, Player2) :-
    can_ever_owns_3(Player2, Square), direction(Dir).
may_span_3(Begin, End, Dir, Player2) :-
    can_ever_owns_3(Player2, Begin), neighbor(Begin, Dir, Next), may_span_3(Next, End, Dir, Player2).

addition(may_flips_3(A1, A2, A3), step).
:- table(as(may_flips_3/3, incremental)).
may_flips_3(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_3(Move), neighbor(Move, Dir, Begin), may_span_3(Begin, Square, Dir, Opponent2), may_span_3(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_3(Player2, Bracket).

addition(always_owns_4(Player, Square), step).
:- table(as(always_owns_4/2, incremental)).
always_owns_4(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_3(Opponent, _, Square).

addition(may_blank_4(A1), step).
:- table(as(may_blank_4/1, incremental)).
may_blank_4(Square) :-
    square(Square), \+ always_owns_4(_, Square).

addition(can_ever_owns_4(Player, Square), step).
:- table(as(can_ever_owns_4/2, incremental)).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_3(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), may_flips_3(Player, _, Square).

addition(may_span_4(A1, A2, A3, A4), step).
:- table(as(may_span_4/4, incremental)).
may_span_4(Square, Square, Dir, Player2) :-
    can_ever_owns_4(Player2, Square), direction(Dir).
may_span_4(Begin, End, Dir, Player2) :-
    can_ever_owns_4(Player2, Begin), neighbor(Begin, Dir, Next), may_span_4(Next, End, Dir, Player2).

addition(may_flips_4(A1, A2, A3), step).
:- table(as(may_flips_4/3, incremental)).
may_flips_4(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_4(Move), neighbor(Move, Dir, Begin), may_span_4(Begin, Square, Dir, Opponent2), may_span_4(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_4(Player2, Bracket).

addition(always_owns_5(Player, Square), step).
:- table(as(always_owns_5/2, incremental)).
always_owns_5(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_4(Opponent, _, Square).

addition(may_blank_5(A1), step).
:- table(as(may_blank_5/1, incremental)).
may_blank_5(Square) :-
    square(Square), \+ always_owns_5(_, Square).

addition(can_ever_owns_5(Player, Square), step).
:- table(as(can_ever_owns_5/2, incremental)).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_4(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), may_flips_4(Player, _, Square).

addition(may_span_5(A1, A2, A3, A4), step).
:- table(as(may_span_5/4, incremental)).
may_span_5(Square, Square, Dir, Player2) :-
    can_ever_owns_5(Player2, Square), direction(Dir).
may_span_5(Begin, End, Dir, Player2) :-
    can_ever_owns_5(Player2, Begin), neighbor(Begin, Dir, Next), may_span_5(Next, End, Dir, Player2).

addition(may_flips_5(A1, A2, A3), step).
:- table(as(may_flips_5/3, incremental)).
may_flips_5(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_5(Move), neighbor(Move, Dir, Begin), may_span_5(Begin, Square, Dir, Opponent2), may_span_5(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_5(Player2, Bracket).

addition(always_owns_6(Player, Square), step).
:- table(as(always_owns_6/2, incremental)).
always_owns_6(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_5(Opponent, _, Square).

addition(may_blank_6(A1), step).
:- table(as(may_blank_6/1, incremental)).
may_blank_6(Square) :-
    square(Square), \+ always_owns_6(_, Square).

addition(can_ever_owns_6(Player, Square), step).
:- table(as(can_ever_owns_6/2, incremental)).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_5(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), may_flips_5(Player, _, Square).

addition(may_span_6(A1, A2, A3, A4), step).
:- table(as(may_span_6/4, incremental)).
may_span_6(Square, Square, Dir, Player2) :-
    can_ever_owns_6(Player2, Square), direction(Dir).
may_span_6(Begin, End, Dir, Player2) :-
    can_ever_owns_6(Player2, Begin), neighbor(Begin, Dir, Next), may_span_6(Next, End, Dir, Player2).

addition(may_flips_6(A1, A2, A3), step).
:- table(as(may_flips_6/3, incremental)).
may_flips_6(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_6(Move), neighbor(Move, Dir, Begin), may_span_6(Begin, Square, Dir, Opponent2), may_span_6(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_6(Player2, Bracket).

addition(always_owns(Player, Square), always(owns(Player, Square))).
:- table(as(always_owns/2, incremental)).
always_owns(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_6(Opponent, _, Square).

addition(can_ever_owns(Player, Square), can_ever(owns(Player, Square))).
:- table(as(can_ever_owns/2, incremental)).
can_ever_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_6(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns(Player, Square) :-
    sides(Player, _), may_flips_6(Player, _, Square).

addition(lone_owns(Player, Square), group(1, owns(Player, Square))).
:- table(as(lone_owns/2, incremental)).
lone_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), \+ (neighbor(Square, _, Other), owns(Player, Other)).

addition(pair_of_owns(Player, Square), group(2, owns(Player, Square))).
:- table(as(pair_of_owns/2, incremental)).
pair_of_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), neighbor(Square, _, Next), owns(Player, Next), \+ ((neighbor(Square, _, Other2) ; neighbor(Next, _, Other2)), owns(Player, Other2), Other2 \= Square, Other2 \= Next).

addition(trio_of_owns(Player, Square), group(3, owns(Player, Square))).
:- table(as(trio_of_owns/2, incremental)).
trio_of_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), neighbor(Square, _, Next2), owns(Player, Next2), (neighbor(Square, _, Next3) ; neighbor(Next2, _, Next3)), owns(Player, Next3), Next3 \= Square, Next3 \= Next2, \+ ((neighbor(Square, _, Other3) ; neighbor(Next2, _, Other3) ; neighbor(Next3, _, Other3)), owns(Player, Other3), Other3 \= Square, Other3 \= Next2, Other3 \= Next3).

addition(owns_joined_to_move(Player, Square), connected(owns(Player, Square), legal(Player, Square))).
:- table(as(owns_joined_to_move/2, incremental)).
owns_joined_to_move(Player, Square) :-
    sides(Player, _), owns(Player, Square), legal(Player, Square).
owns_joined_to_move(Player, Square) :-
    sides(Player, _), owns_joined_to_move(Player, Next4), neighbor(Next4, _, Square), owns(Player, Square).

addition(lone_blank(Square), group(1, blank(Square))).
:- table(as(lone_blank/1, incremental)).
lone_blank(Square) :-
    blank(Square), \+ (neighbor(Square, _, Other), blank(Other)).

addition(pair_of_blank(Square), group(2, blank(Square))).
:- table(as(pair_of_blank/1, incremental)).
pair_of_blank(Square) :-
    blank(Square), neighbor(Square, _, Next), blank(Next), \+ ((neighbor(Square, _, Other2) ; neighbor(Next, _, Other2)), blank(Other2), Other2 \= Square, Other2 \= Next).

addition(trio_of_blank(Square), group(3, blank(Square))).
:- table(as(trio_of_blank/1, incremental)).
trio_of_blank(Square) :-
    blank(Square), neighbor(Square, _, Next2), blank(Next2), (neighbor(Square, _, Next3) ; neighbor(Next2, _, Next3)), blank(Next3), Next3 \= Square, Next3 \= Next2, \+ ((neighbor(Square, _, Other3) ; neighbor(Next2, _, Other3) ; neighbor(Next3, _, Other3)), blank(Other3), Other3 \= Square, Other3 \= Next2, Other3 \= Next3).

addition(blank_joined_to_move(Player, Square), connected(blank(Square), legal(Player, Square))).
:- table(as(blank_joined_to_move/2, incremental)).
blank_joined_to_move(Player, Square) :-
    sides(Player, _), blank(Square), legal(Player, Square).
blank_joined_to_move(Player, Square) :-
    sides(Player, _), blank_joined_to_move(Player, Next4), neighbor(Next4, _, Square), blank(Square).

addition(owns_no_neighbor_blank(Player, Square), set).
:- table(as(owns_no_neighbor_blank/2, incremental)).
owns_no_neighbor_blank(Player, Square) :-
    sides(Player, _), owns(Player, Square), \+ (neighbor(Square, _, Next), blank(Next)).

addition(blank_neighbor_owns(Player, Next), set).
:- table(as(blank_neighbor_owns/2, incremental)).
blank_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next).

addition(legal_no_neighbor_blank(Player, Move), set).
:- table(as(legal_no_neighbor_blank/2, incremental)).
legal_no_neighbor_blank(Player, Move) :-
    sides(Player, _), legal(Player, Move), \+ (neighbor(Move, _, Next), blank(Next)).

addition(blank_joined_to_move_legal_move_no_legal_move(Player, Square), set).
:- table(as(blank_joined_to_move_legal_move_no_legal_move/2, incremental)).
blank_joined_to_move_legal_move_no_legal_move(Player, Square) :-
    sides(Player, Opponent), blank_joined_to_move(Player, Square), legal_move(Opponent, Square), \+ legal_move(Player, Square).

addition(blank_neighbor_span(Player, End), set).
:- table(as(blank_neighbor_span/2, incremental)).
blank_neighbor_span(Player, End) :-
    sides(Player, Opponent), blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent).

addition(owns_neighbor_blank(Player, Next), set).
:- table(as(owns_neighbor_blank/2, incremental)).
owns_neighbor_blank(Player, Next) :-
    sides(Player, Opponent), owns(Opponent, Square), neighbor(Square, _, Next), blank(Next).

addition(legal_move_neighbor_owns(Player, Next), set).
:- table(as(legal_move_neighbor_owns/2, incremental)).
legal_move_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), legal_move(Opponent, Square), neighbor(Square, _, Next), owns(Player, Next).

addition(legal_move_neighbor_owns2(Player, Next), set).
:- table(as(legal_move_neighbor_owns2/2, incremental)).
legal_move_neighbor_owns2(Player, Next) :-
    sides(Player, _), legal_move(Player, Square), neighbor(Square, _, Next), owns(Player, Next).

addition(owns_neighbor_owns(Player, Next), set).
:- table(as(owns_neighbor_owns/2, incremental)).
owns_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next).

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
