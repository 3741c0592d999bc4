southpaw_module(renderer USES cpu gl)
