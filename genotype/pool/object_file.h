// The syntax of Framsticks' files: objects, each a `class:` line and `key:value` lines up to an empty line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace phasmid {

struct Field {
    std::string key;
    std::string value;
    int line = 0;  ///< Where the value starts in its file.
    int column = 0;
};

struct FileObject {
    std::string class_name;
    std::vector<Field> fields;  ///< No key occurs twice.
    std::string file;
    int line = 0;

    [[nodiscard]] const Field* find(std::string_view key) const;
    void set(std::string_view key, std::string value);
};

struct ObjectFile {
    std::vector<FileObject> objects;
    std::vector<Diagnostic> warnings;  ///< Already located.
};

/// Reads decoded text. `#include "other"` is relative to `file`; only one that cannot be followed is an error.
[[nodiscard]] Result<ObjectFile> read_objects(std::string_view text, const std::string& file);

/// The object's lines and the empty one that ends it.
[[nodiscard]] std::string write_object(const FileObject& object);

}  // namespace phasmid
