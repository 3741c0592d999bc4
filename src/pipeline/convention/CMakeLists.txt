southpaw_module(convention USES base)
