#pragma once

#include "formats/ReportFile.h"
#include "sharing/Target.h"
#include "storage/Counts.h"

namespace pottery
{

/// The part of a shared gallery that is for staff alone: each kiosk's report and its counts.
class Office
{
public:
    static constexpr int minutesBetweenReports = 5;
    static constexpr int minutesOfPatience = 15;
    static constexpr int mostKiosks = 1000;

    explicit Office(Target& target) : m_target(target) {}

    /// By name. One that cannot be read is given all the same, with that as its problem.
    [[nodiscard]] QList<Report> reports();
    /// Brings `counts` up to date with the kiosks of these reports.
    void fetchCounts(const QList<Report>& reports, Counts& counts);
    /// Puts up the months that have changed since the report that the server had, and then this one.
    void file(Report report, const Report& before, Counts& counts);
    /// Does the same for those kiosks that only a backup has told of, such as a PC that was replaced.
    void fileForTheUnknown(const QList<Report>& reports, Counts& counts);
    /// It is no longer missed, unless it reports again.
    void retire(Report report);

private:
    Target& m_target;
};

} // namespace pottery
