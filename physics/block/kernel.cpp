#include "physics/block/kernel.h"

#include "physics/block/blocks.h"

namespace phasmid::block {
namespace {

template <class F>
class KernelOf final : public Kernel {
public:
    void step(Rack& rack) override {
        for (int substep = 0; substep < rack.regime.substeps; ++substep) {
            apply_forces<F>(rack);
            blocks_.clear();
            blocks_.add(rack);
            for (int pass = 0; pass < rack.regime.passes; ++pass) {
                blocks_.solve_hinges();
                blocks_.solve_ground();
            }
            blocks_.finish();
            advance_links<F>(rack);
            locate_parts<F>(rack);
        }
    }

private:
    Blocks<F> blocks_;
};

}  // namespace

template <Instructions With>
std::unique_ptr<Kernel> make_kernel() {
    return std::make_unique<KernelOf<lanes::Of<float, width_of<float>(With)>>>();
}

template std::unique_ptr<Kernel> make_kernel<Instructions::PHASMID_KERNEL>();

}  // namespace phasmid::block
