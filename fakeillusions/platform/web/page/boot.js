// It imports the rest itself, so that a failed download or an old browser gets a message.
import("./main.js").catch(() => {
  const [progress, fault] = ["#progress", "#fault"].map((id) => document.querySelector(id));
  progress?.setAttribute("hidden", "");
  fault?.removeAttribute("hidden");
  fault?.querySelector("button")?.addEventListener("click", () => location.reload());
  fault
    ?.querySelector("p")
    ?.append(
      location.protocol === "file:"
        ? "This page must be opened from a web server, not as a file."
        : "The game could not be downloaded, or this browser is too old for it.",
    );
});
