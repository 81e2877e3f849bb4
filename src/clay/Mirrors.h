#pragma once

#include <string_view>
#include <utility>

namespace pottery
{

/// What the compiler calls a value of an enum: its name, or its number if it has none.
template <auto Value>
consteval auto enumeratorName()
{
    std::string_view text = __PRETTY_FUNCTION__; // it ends in "= Scope::Name]" or "= (Scope)7]"
    text.remove_suffix(1);
    return text.substr(text.find_last_of(" :)") + 1);
}

/// True if two enums have the same names for the same values, so that one may be cast to the other. QML sees only the
/// enums of a QObject, so those mirror the core's. `extra` is a name that only the mirror has.
template <class Mirror, class Core>
consteval bool mirrors(std::string_view extra = {})
{
    const auto agree = [&](std::string_view mirror, std::string_view core) {
        return mirror == core || (mirror == extra && core.front() <= '9');
    };
    return [&]<int... Values>(std::integer_sequence<int, Values...>)
    {
        return (agree(enumeratorName<Mirror{Values}>(), enumeratorName<Core{Values}>()) && ...);
    }
    (std::make_integer_sequence<int, 32>());
}

} // namespace pottery
