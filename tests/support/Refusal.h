#pragma once

#include "formats/Files.h"

namespace pottery
{

/// The message of the FileError that `work` throws.
template <class Work>
QString refusalOf(Work work)
{
    try {
        work();
    } catch (const FileError& error) {
        return error.message().text();
    }
    return "nothing was refused";
}

} // namespace pottery
