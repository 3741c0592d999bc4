southpaw_module(lessons LINKS m)
