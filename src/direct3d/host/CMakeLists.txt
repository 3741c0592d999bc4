southpaw_module(host USES d3d9 renderer)
