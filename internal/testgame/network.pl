% The facts of a small network, with few lines to spare.

switches([a, b, c, d, e]).

trunk(a, b, 24).   trunk(b, c, 24).   trunk(c, d, 16).   trunk(d, e, 24).   trunk(a, e, 24).   trunk(b, d, 24).

traffic(a, [0, 4, 4, 0, 4]).
traffic(b, [4, 0, 4, 4, 0]).
traffic(c, [4, 4, 0, 4, 0]).
traffic(d, [0, 4, 4, 0, 8]).
traffic(e, [4, 4, 0, 4, 0]).

routes(a, [[],     [b],    [b],    [e, b], [e]]).
routes(b, [[a],    [],     [c, d], [d],    [d, a]]).
routes(c, [[b],    [b, d], [],     [d],    [d]]).
routes(d, [[e, b], [b],    [c],    [],     [e]]).
routes(e, [[a],    [a, d], [d],    [d],    []]).

hot_spot(c).
surge_calls(4).
longest_route(4).
most_controls(3).

