#pragma once

#include "scene/GhostPotter.h"
#include "storage/PieceLibrary.h"

namespace pottery
{

/// The pieces on offer, for QML, by their place on the shelf. Past its end, words are empty.
class PieceShelf : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk fills it from the data folder.")
    Q_PROPERTY(int count READ count CONSTANT)

public:
    explicit PieceShelf(PieceLibrary library) : m_library(std::move(library)) {}

    [[nodiscard]] const PieceLibrary& library() const { return m_library; }
    [[nodiscard]] int count() const { return static_cast<int>(m_library.all().size()); }

    Q_INVOKABLE [[nodiscard]] QString nameOf(int index, const QString& language) const;
    Q_INVOKABLE [[nodiscard]] QString chineseNameOf(int index) const;
    Q_INVOKABLE [[nodiscard]] QString periodOf(int index, const QString& language) const;
    Q_INVOKABLE [[nodiscard]] QString storyOf(int index, const QString& language) const;
    Q_INVOKABLE [[nodiscard]] QString creditOf(int index, const QString& language) const;
    /// Below 1 if the piece was made smaller to fit the wheel.
    Q_INVOKABLE [[nodiscard]] double scaleOf(int index) const { return at(index).shape.scale; }

    Q_INVOKABLE void offer(int index, pottery::GhostPotter* ghost) const;

private:
    [[nodiscard]] const Piece& at(int index) const;

    PieceLibrary m_library;
};

} // namespace pottery
