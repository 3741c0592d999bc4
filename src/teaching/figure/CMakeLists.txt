southpaw_module(figure USES classroom LINKS cgif_library)
