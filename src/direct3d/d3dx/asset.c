#include "d3dx/asset.h"

#include "base/file.h"
#include "base/system.h"
#include "common/misuse.h"

HRESULT asset_refuse(const Problem *problem)
{
    misuse_report_problem(problem);
    return D3DXERR_INVALIDDATA;
}

static HRESULT refuse_missing(const char *filename)
{
    Problem problem;
    char *folder = system_real_filename(".");
    problem_refuse(&problem, "file-missing",
                   "Cannot find \"%s\" from the folder %s, in any letter case. Put the file there, or run the program "
                   "from the folder that has it.",
                   filename, folder ? folder : ".");
    free(folder);
    return asset_refuse(&problem);
}

HRESULT asset_read(const char *filename, size_t limit, const char *kind, Text *contents, char **found)
{
    if (!filename)
        return REFUSE("null-pointer",
                      "A D3DX function was given NULL for a file's name. A material's pTextureFilename is NULL when it "
                      "has no texture.");
    char *real = file_find(filename);
    if (!real)
        return refuse_missing(filename);
    Problem problem;
    const bool read = file_read(real, limit, kind, contents, &problem);
    if (found && read)
        *found = real;
    else
        free(real);
    return read ? D3D_OK : asset_refuse(&problem);
}
