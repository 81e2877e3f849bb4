pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// The twelve places round the pot that is being presented: on both sides of it, or on an upright screen, below it.
Item {
    id: root

    required property GalleryShelf gallery
    required property list<string> paths
    // The place whose pot has been taken down, or -1.
    required property int vacant
    readonly property int places: 12
    readonly property int nicheWidth: Math.ceil(Theme.portrait ? width / 4 : 0.142 * width)
    readonly property int nicheHeight: Math.ceil(Theme.portrait ? Math.min(1.04 * nicheWidth, 0.146 * height) : height / 3)
    // The room that they leave.
    readonly property rect middle: Theme.portrait ? Qt.rect(0, 0, width, height - 3 * nicheHeight) : Qt.rect(2 * nicheWidth, 0, width - 4 * nicheWidth, height)
    // They are kept while new ones are measured, so that no pot jumps.
    property list<real> shares

    // The first are nearest the middle.
    function cornerOf(index: int): point {
        const column = [1, 2, 0, 3][index % 4];
        const row = Math.floor(index / 4);
        return Theme.portrait ? Qt.point(column * nicheWidth, middle.height + row * nicheHeight) : Qt.point(column * nicheWidth + (column > 1 ? middle.width : 0), [1, 0, 2][row] * nicheHeight);
    }

    // The square that the picture of a place's pot fills.
    function squareOf(index: int): rect {
        const side = 0.83 * Math.min(nicheWidth, nicheHeight) * Math.max(0.42, shares[index] ?? 1);
        const corner = cornerOf(index);
        return Qt.rect(corner.x + (nicheWidth - side) / 2, corner.y + 0.925 * nicheHeight - side, side, side);
    }

    PotSizes {
        id: sizes

        gallery: root.gallery
        paths: Array.from(root.paths)
        onChanged: {
            if (known)
                root.shares = Array.from(sizes.shares);
        }
    }

    Repeater {
        model: root.places

        Niche {
            required property int index
            readonly property string path: index === root.vacant ? "" : root.paths[index] ?? ""

            objectName: "niche"
            x: root.cornerOf(index).x
            y: root.cornerOf(index).y
            width: root.nicheWidth
            height: root.nicheHeight
            picture: path ? `image://pot/${encodeURIComponent(path)}` : ""
            share: root.shares[index] ?? 1
            lit: index === root.vacant
            // It seldom changes, and one texture is far cheaper to draw than its light and shadows.
            layer.enabled: true

            Behavior on share {
                Fade {}
            }
        }
    }
}
