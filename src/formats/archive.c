#include <StormLib.h>

// As in files.c, the standard ones replace StormLib's.
#undef bool
#undef true
#undef false

#include "formats/archive.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/folder.h"

// No time is stored, so the same files give the same archive.
static bool AddFile(HANDLE archive, const memoryFile_t *source) {
    HANDLE file;
    const DWORD size = (DWORD)source->size;
    if (!SFileCreateFile(archive, source->name, 0, size, 0, MPQ_FILE_COMPRESS, &file))
        return false;
    const bool is_written = !size || SFileWriteFile(file, source->bytes, size, MPQ_COMPRESSION_ZLIB);
    return SFileFinishFile(file) && is_written;
}

static bool Fill(const char *path, const memoryFile_t *list, int count) {
    HANDLE archive;
    if (!SFileCreateArchive(path, MPQ_CREATE_ARCHIVE_V1 | MPQ_CREATE_LISTFILE, (DWORD)count, &archive))
        return false;
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = AddFile(archive, &list[i]);
    return SFileCloseArchive(archive) && ok;
}

// Writing through a symbolic link keeps the link. StormLib takes the start of a bare relative path for a protocol.
static bool Resolve(const char *path, path_t *target) {
    return realpath(path, target->text) || Path_Join(target, path[0] == '/' ? "/." : ".", path);
}

// Returns an errno, or 0.
static int Replace(const char *target, const memoryFile_t *list, int count) {
    char temporary[sizeof(path_t) + 16];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", target);
    const int file = mkstemp(temporary);
    if (file < 0)
        return errno;
    errno = 0;
    int fault = 0;
    if (!Fill(temporary, list, count) || fsync(file) != 0 || rename(temporary, target) != 0) {
        fault = errno ? errno : EIO;
        unlink(temporary);
    }
    close(file);
    return fault;
}

bool Archive_Write(const char *path, const memoryFile_t *list, int count, problem_t *problem) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return Problem_Set(problem, "%s: it cannot be written, as it is not an ordinary file", path);
    path_t target;
    const int fault = Resolve(path, &target) ? Replace(target.text, list, count) : ENAMETOOLONG;
    return !fault || Problem_Set(problem, "%s: it cannot be written: %s", path, strerror(fault));
}
