// Messages between the processes that `mpirun` starts. MPI itself stays behind this header.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "engine/run/cluster/launcher.h"

namespace phasmid {

struct Message {
    int sender = 0;
    std::string bytes;
};

/// One thread at a time may use it.
class Channel {
public:
    /// Null if this process was started alone, and then MPI is not touched. An error if it is one of several that
    /// cannot reach each other. A process may open it once.
    [[nodiscard]] static Result<std::unique_ptr<Channel>> open(const Launch& launch);

    virtual ~Channel() = default;

    [[nodiscard]] virtual int rank() const = 0;
    [[nodiscard]] virtual int ranks() const = 0;

    virtual void send(int to, std::string_view bytes) = 0;
    /// Waits, without keeping a core busy, for the next message from anyone.
    [[nodiscard]] virtual Message receive() = 0;
};

}  // namespace phasmid
