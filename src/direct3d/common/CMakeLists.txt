southpaw_module(common USES frame)
