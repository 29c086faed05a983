# A script (cmake -P): writes every file under FOLDER into OUTPUT, as NAME_files and NAME_file_count.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
set(arrays "")
set(entries "")
set(count 0)
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
    string(APPEND arrays "static const unsigned char file_${count}[] = { ${bytes} 0 };\n")
    string(APPEND entries "    { \"${name}\", file_${count}, sizeof file_${count} - 1 },\n")
    math(EXPR count "${count} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"formats/files.h\"\n\n${arrays}\n"
                     "const memoryFile_t ${NAME}_files[] = {\n${entries}    { 0 },\n};\n"
                     "const size_t ${NAME}_file_count = ${count};\n")
