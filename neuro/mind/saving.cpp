// A mind as bytes: a mark, a version, the genome's fingerprint, the state, and a checksum. Numbers are little-endian.
// One function lists the state for both directions.
#include <bit>
#include <cmath>
#include <type_traits>

#include "base/format.h"
#include "base/text.h"
#include "neuro/mind/state.h"

namespace phasmid::mind {
namespace {

constexpr std::string_view saved_mark = "MIND";
constexpr char saved_version = 1;
constexpr std::size_t checksum_size = 8;

std::uint64_t fingerprint(const State& state) {
    std::uint64_t hash = hash_of(std::string{static_cast<char>(state.tissue.sex), static_cast<char>(state.learns)});
    for_each_gene_list(
        [&](const auto& genes) {
            for (const auto& gene : genes) {
                // Saved states know only the low byte of its number.
                const std::string_view bytes{reinterpret_cast<const char*>(&gene), sizeof(gene)};
                hash = hash_of(bytes.substr(sizeof(GeneNumber)), hash_of(bytes.substr(0, 1), hash));
            }
        },
        *state.tissue.genome);
    return hash;
}

struct StateWriter {
    std::string bytes;

    template <class T>
    void number(const T& value, std::int64_t /*low*/, std::int64_t /*high*/, int size = sizeof(T)) {
        for (int i = 0; i < size; ++i) bytes.push_back(static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * i)));
    }
    void word(const std::uint64_t& value) { number(value, 0, 0); }
    void real(const double& value) { word(std::bit_cast<std::uint64_t>(value)); }
    void raw(std::span<const Byte> values) {
        bytes.append(reinterpret_cast<const char*>(values.data()), values.size());
    }
    void require(bool /*holds*/) {}
};

/// Whatever the bytes, what it gives is within the limits that it is asked for.
struct StateReader {
    std::string_view rest;
    bool is_sound = true;

    template <class T>
    void number(T& value, std::int64_t low, std::int64_t high, int size = sizeof(T)) {
        std::uint64_t bits = 0;
        require(std::ssize(rest) >= size);
        for (int i = 0; i < size && !rest.empty(); ++i, rest.remove_prefix(1))
            bits |= std::uint64_t{static_cast<Byte>(rest[0])} << (8 * i);
        const std::int64_t read =
            std::is_same_v<T, int> ? std::int64_t{static_cast<std::int32_t>(bits)} : static_cast<std::int64_t>(bits);
        require(read >= low && read <= high);
        value = static_cast<T>(std::clamp(read, low, high));
    }
    void word(std::uint64_t& value) { number(value, INT64_MIN, INT64_MAX); }
    void real(double& value) {
        std::uint64_t bits = 0;
        word(bits);
        value = std::bit_cast<double>(bits);
        require(std::isfinite(value));
    }
    void raw(std::span<Byte> values) {
        require(rest.size() >= values.size());
        if (rest.size() < values.size()) return;
        std::copy_n(rest.begin(), values.size(), values.begin());
        rest.remove_prefix(values.size());
    }
    void require(bool holds) { is_sound = is_sound && holds; }
};

template <class Archive>
constexpr bool is_reading = std::is_same_v<Archive, StateReader>;

template <class Archive, class... Bytes>
void transfer_bytes(Archive& archive, Bytes&... values) {
    (archive.number(values, 0, 255), ...);
}

template <class Archive, class List>
void transfer_size(Archive& archive, List& list, std::int64_t most) {
    std::size_t size = list.size();
    archive.number(size, 0, most, 2);
    if constexpr (is_reading<Archive>) list.resize(size);
}

template <class Archive>
void transfer_id(Archive& archive, ThingId& id) {
    archive.number(id, INT64_MIN, INT64_MAX);
}

template <class Archive>
void transfer(Archive& archive, Vec2& vector) {
    archive.real(vector.x);
    archive.real(vector.y);
}

template <class Archive>
void transfer(Archive& archive, Tract& tract, DendriteGene& gene, int cells, int source_cells) {
    transfer_bytes(archive, gene.suscept_rate, gene.stw_rate, gene.ltw_interval, gene.gain_interval,
                   gene.loss_interval);
    if (tract.starts.empty()) return;
    archive.raw(tract.constants);
    archive.number(tract.cursor, 0, cells);
    transfer_bytes(archive, tract.loose);
    if constexpr (is_reading<Archive>) tract.is_counted = false;
    for (int cell = 0; cell < cells; ++cell) {
        const int start = tract.starts[cell];
        archive.number(tract.starts[cell + 1], start, std::min(start + gene.most, max_dendrites));
    }
    if constexpr (is_reading<Archive>) tract.dendrites.resize(tract.starts.back());
    for (Dendrite& dendrite : tract.dendrites) {
        archive.number(dendrite.source, 0, source_cells - 1, source_cells > 256 ? 2 : 1);
        transfer_bytes(archive, dendrite.stw, dendrite.ltw, dendrite.suscept, dendrite.strength);
    }
}

template <class Archive>
void transfer(Archive& archive, Tissue& tissue) {
    int stage = tissue.stage;
    archive.number(stage, 0, life_stages - 1);
    std::uint64_t rng = tissue.rng.state();
    archive.word(rng);
    if constexpr (is_reading<Archive>) {
        grow_to(tissue, stage);
        tissue.rng = Rng::from_state(rng);
    }
    archive.number(tissue.dreamt, 0, std::ssize(tissue.instincts));
    archive.number(tissue.tick, 0, UINT32_MAX);
    archive.raw(std::span{tissue.chemicals}.subspan(1));
    archive.raw(tissue.body.drives);
    archive.raw(tissue.body.blood);
    transfer_bytes(archive, tissue.body.effort, tissue.body.asleep, tissue.body.crowding);
    for (Lobe& lobe : tissue.lobes) {
        for (auto* cells : {&lobe.states, &lobe.outputs, &lobe.leaks_in, &lobe.leaks_out}) archive.raw(*cells);
        archive.raw(lobe.registers);
        transfer_bytes(archive, lobe.gene.threshold, lobe.gene.leakage, lobe.gene.gain, lobe.constant, lobe.activity);
        transfer_size(archive, lobe.active, lobe.size());
        for (std::uint16_t& cell : lobe.active) archive.number(cell, 0, lobe.size() - 1);
        for (int type = 0; type < 2; ++type) {
            DendriteGene& gene = lobe.gene.dendrites[type];
            transfer(archive, lobe.tracts[type], gene, lobe.size(), tissue.lobes[gene.source].size());
        }
    }
}

template <class Archive>
void transfer(Archive& archive, Felt& felt) {
    archive.real(felt.amount);
    archive.require(felt.amount >= 0);
    transfer_id(archive, felt.source);
    archive.number(felt.category, 0, std::ssize(category_names) - 1);
}

template <class Archive>
void transfer(Archive& archive, std::string& word) {
    transfer_size(archive, word, longest_word);
    archive.raw({reinterpret_cast<Byte*>(word.data()), word.size()});
}

template <class Archive>
void transfer(Archive& archive, State& state) {
    transfer(archive, state.tissue);
    for (Felt& felt : state.felt) transfer(archive, felt);
    transfer(archive, state.pointed);
    for (Acquaintance& known : state.known) {
        transfer_id(archive, known.representative);
        transfer_bytes(archive, known.weariness);
        archive.number(known.was_ever_seen, 0, 1);
    }
    for (ThingId* id : {&state.shunned, &state.focus.thing, &state.intent.target}) transfer_id(archive, *id);
    for (Vec2* vector : {&state.focus.direction, &state.doing.course, &state.intent.heading})
        transfer(archive, *vector);
    for (int* ticks : {&state.focus.ticks, &state.doing.ticks, &state.doing.lingering, &state.ticks_since_change})
        archive.number(*ticks, 0, 255);
    for (bool* flag : {&state.was_spoken_to, &state.is_asleep}) archive.number(*flag, 0, 1);
    archive.number(state.focus.cell, -1, category_cells - 1);
    archive.number(state.doing.action, 0, std::ssize(action_names) - 1);
    archive.number(state.doing.ending, 0, static_cast<int>(Ending::failed));
    archive.real(state.intent.urgency);
    archive.real(state.intent.near);
    archive.number(state.intent.act, 0, std::ssize(act_names) - 1);
    transfer_size(archive, state.vocabulary, std::ssize(action_names) + std::ssize(category_names));
    for (OwnWord& own : state.vocabulary) {
        transfer(archive, own.word);
        transfer(archive, own.meaning);
    }
}

/// What lies between the version and the checksum.
Result<std::string_view> unwrap(std::string_view bytes) {
    const std::size_t head = saved_mark.size() + 1;
    if (!bytes.starts_with(saved_mark)) return fail("this is not a saved mind");
    if (bytes.size() < head + checksum_size) return fail("the saved mind is cut short");
    if (bytes[head - 1] != saved_version) {
        return fail(fmt::format("the saved mind has format {}, and this Phasmid reads {}",
                                int{static_cast<Byte>(bytes[head - 1])}, int{saved_version}));
    }
    std::uint64_t stored = 0;
    StateReader{bytes.substr(bytes.size() - checksum_size)}.word(stored);
    bytes.remove_suffix(checksum_size);
    if (stored != hash_of(bytes)) return fail("the saved mind is damaged or cut short: its checksum is wrong");
    return bytes.substr(head);
}

}  // namespace
}  // namespace phasmid::mind

namespace phasmid {

std::string Mind::save() const {
    mind::StateWriter writer{std::string{mind::saved_mark} + mind::saved_version};
    writer.word(mind::fingerprint(*state_));
    mind::transfer(writer, *state_);
    writer.word(hash_of(writer.bytes));
    return std::move(writer.bytes);
}

Result<Mind> Mind::from_saved(std::shared_ptr<const MindGenome> genome, MindOptions options, std::string_view bytes) {
    const Result<std::string_view> contents = mind::unwrap(bytes);
    if (!contents) return pass_on(contents);
    auto state = std::make_unique<mind::State>(mind::State{{std::move(genome), options.sex, Rng{0}}, options.learns});
    mind::StateReader reader{*contents};
    std::uint64_t owner = 0;
    reader.word(owner);
    if (owner != mind::fingerprint(*state)) return fail("the saved mind had another genome, or other options");
    mind::transfer(reader, *state);
    if (!reader.is_sound || !reader.rest.empty())
        return fail("the saved mind is damaged: it holds an impossible value");
    return Mind{std::move(state)};
}

}  // namespace phasmid
