/* A pot that staff have taken down has no photo, even if no kiosk has mended this page yet. */
addEventListener("error", event => event.target.closest?.("li")?.remove(), true);
