southpaw_module(inspect USES cpu gl)
