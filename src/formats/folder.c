#include "formats/folder.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    DEEPEST_WALK = 6 // links can make a cycle
};

static char Fold(char c) {
    return (char)(c == '\\' ? '/' : Char_Lower(c));
}

bool Path_Join(path_t *path, const char *folder, const char *name) {
    const int length = snprintf(path->text, sizeof path->text, "%s/%s", folder, name);
    return length > 0 && (size_t)length < sizeof path->text;
}

bool Path_StartsWith(const char *name, const char *prefix) {
    for (; *prefix; name++, prefix++)
        if (Fold(*name) != Fold(*prefix))
            return false;
    return true;
}

static bool HasType(const char *path, mode_t type) {
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

static void Search(const char *folder, const char *name, mode_t type, path_t *best) {
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        path_t path;
        if (!Path_StartsWith(name, entry->d_name) || !Path_Join(&path, folder, entry->d_name))
            continue;
        const char *rest = name + strlen(entry->d_name);
        if (Fold(*rest) == '/')
            Search(path.text, rest + 1, type, best);
        else if (!*rest && HasType(path.text, type) && (!best->text[0] || strcmp(path.text, best->text) < 0))
            *best = path;
    }
    closedir(listing);
}

bool Folder_Find(const char *folder, const char *name, path_t *found) {
    // Maps supply names too, and must not reach outside the folder.
    if (strstr(name, ".."))
        return false;
    if (Path_Join(found, folder, name) && HasType(found->text, S_IFREG))
        return true;
    found->text[0] = '\0';
    Search(folder, name, S_IFREG, found);
    return found->text[0] != '\0';
}

bool Folder_HasFolder(const char *folder, const char *name) {
    path_t found = { "" };
    Search(folder, name, S_IFDIR, &found);
    return found.text[0] != '\0';
}

typedef struct {
    size_t root_length;
    folderVisit_t visit;
    void *context;
} walk_t;

static void Walk(const walk_t *walk, const char *folder, int depth) {
    DIR *listing = depth < DEEPEST_WALK ? opendir(folder) : NULL;
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        path_t path;
        struct stat status;
        if (entry->d_name[0] == '.' || !Path_Join(&path, folder, entry->d_name) || stat(path.text, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            Walk(walk, path.text, depth + 1);
        else if (S_ISREG(status.st_mode))
            walk->visit(walk->context, path.text + walk->root_length + 1, (size_t)status.st_size);
    }
    closedir(listing);
}

void Folder_Walk(const char *folder, folderVisit_t visit, void *context) {
    Walk(&(walk_t){ strlen(folder), visit, context }, folder, 0);
}
