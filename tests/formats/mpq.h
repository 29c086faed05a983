// Builds real MPQ archives for tests.
#pragma once

void Mpq_Write(const char *path, const char *name, const char *text);
