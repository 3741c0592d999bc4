southpaw_module(d3d9 USES common)
