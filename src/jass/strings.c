// A VM's strings. Each text has one id for the whole game: first the program's literals, then the VM's own.
#include "jass/runtime.h"

static text_t TextOf(const jassString_t *string) {
    return (text_t){ string->bytes.items, (size_t)string->bytes.count - 1 };
}

text_t Jass_Text(const jassVm_t *vm, jassStringId_t id) {
    const jassProgram_t *program = vm->runtime->host.program;
    if (id < 1 || id - program->literals.count > vm->strings.count)
        return (text_t){ NULL, 0 };
    if (id <= program->literals.count)
        return program->literals.items[id - 1];
    return TextOf(&vm->strings.items[id - program->literals.count - 1]);
}

static jassStringId_t FindString(const runtime_t *runtime, text_t text) {
    const jassProgram_t *program = runtime->host.program;
    const int own = Lookup_FindName(&runtime->string_lookup, text);
    if (own != NOT_FOUND)
        return program->literals.count + own + 1;
    return Lookup_FindName(&program->literal_lookup, text) + 1;
}

jassStringId_t Jass_Intern(jassVm_t *vm, text_t text) {
    runtime_t *runtime = vm->runtime;
    arena_t *arena = runtime->host.arena;
    if (!text.length)
        text.start = "";
    vm->ops += (int64_t)text.length;
    const jassStringId_t known = FindString(runtime, text);
    if (known)
        return known;
    const int size = (int)text.length + 1;
    const jassString_t string = { { Arena_CopyText(arena, text.start, text.length), size, size } };
    Lookup_SetName(arena, &runtime->string_lookup, TextOf(&string), vm->strings.count);
    VECTOR_PUSH(arena, &vm->strings, string);
    return runtime->host.program->literals.count + vm->strings.count;
}

jassStringId_t Vm_Join(jassVm_t *vm, jassStringId_t left, jassStringId_t right) {
    const text_t parts[] = { Jass_Text(vm, left), Jass_Text(vm, right) };
    char joined[JASS_MAX_STRING_LENGTH];
    size_t length = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const size_t room = sizeof joined - length;
        const size_t taken = parts[i].length < room ? parts[i].length : room;
        if (taken)
            memcpy(joined + length, parts[i].start, taken);
        length += taken;
    }
    return Jass_Intern(vm, (text_t){ length ? joined : "", length });
}

bool Vm_IndexStrings(jassVm_t *vm, problem_t *problem) {
    runtime_t *runtime = vm->runtime;
    for (int i = 0; i < vm->strings.count; i++) {
        const jassString_t *string = &vm->strings.items[i];
        if (string->bytes.count < 1 || string->bytes.items[string->bytes.count - 1] != '\0')
            return Problem_Set(problem, "script string %d has no terminator", i);
        if (FindString(runtime, TextOf(string)))
            return Problem_Set(problem, "script string %d repeats another", i);
        Lookup_SetName(runtime->host.arena, &runtime->string_lookup, TextOf(string), i);
    }
    return true;
}
