#include "genotype/pool/mind_file.h"

#include <filesystem>

#include "base/format.h"
#include "genotype/mind/text.h"

namespace phasmid {

GenePool read_mind_file(std::string_view text, const std::string& file) {
    const std::string name = std::filesystem::path{file}.stem().string();
    GenePool pool;
    FileObject& object = pool.entries.emplace_back(make_entry(name.empty() ? "Mind" : name, "X")).object;
    object.file = file;
    object.fields.push_back({"mind", std::string{text}, 1, 1});
    return pool;
}

Result<GenePool> read_creatures_file(std::string_view bytes, const std::string& file) {
    Result<CreaturesGenome> genome = read_creatures_genome(bytes);
    if (!genome) {
        genome.error().place = file;
        return pass_on(genome);
    }
    GenePool pool = read_mind_file(write_whole_mind(genome->mind), file);
    pool.entries.front().object.set("info", fmt::format("A mind from Creatures {}.", genome->game));
    pool.entries.front().imported_genes = std::move(genome->counts);
    return pool;
}

}  // namespace phasmid
