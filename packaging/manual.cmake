# Writes the manual page OUTPUT from what PROGRAM says of itself, so that the two cannot disagree.
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE page COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\" "\\e" page "${page}")
string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" page "${page}")
string(REGEX REPLACE "\n  (southpaw[^\n]*)\n +" "\n.TP\n\\\\fB\\1\\\\fR\n" page "${page}")
string(REGEX REPLACE "\n +(-[^ \n]+( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n" page "${page}")
string(REPLACE "\n\nUsage:" "\n.SH COMMANDS" page "${page}")
string(REPLACE "\n\nA SUBJECT" "\n.SH SUBJECTS\nA SUBJECT" page "${page}")
string(REPLACE "\n\nOptions:" "\n.SH OPTIONS" page "${page}")
string(REPLACE "\n\nExit status: " "\n.SH EXIT STATUS\n" page "${page}")
string(REPLACE "\nSOUTHPAW_THREADS" "\n.SH ENVIRONMENT\nSOUTHPAW_THREADS" page "${page}")
string(REPLACE "\n\n" "\n.PP\n" page "${page}")
string(REPLACE "-" "\\-" page "${page}")
file(WRITE ${OUTPUT} ".TH SOUTHPAW 1 \"\" \"Southpaw ${VERSION}\"
.SH NAME
southpaw \\- a teaching renderer for the 3D pipeline
.SH SYNOPSIS
\\fBsouthpaw\\fR [\\fICOMMAND\\fR] [\\fISUBJECT\\fR] [\\fIOPTION\\fR...]
.SH DESCRIPTION
${page}.SH SEE ALSO
In the window, \\fB?\\fR lists the keys. The full manual is in \\fIshare/doc/southpaw\\fR under the installation's prefix.
")
