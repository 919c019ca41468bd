// Gives the page its language and theme before it is painted, and says why it does not run, in the few
// words that cannot come from Go's catalogues. The build puts this inline, so that it arrives when nothing
// else does. It is ES5, so that any browser reads it.
// biome-ignore-all lint/complexity/useArrowFunction: not in ES5
// biome-ignore-all lint/style/useTemplate: not in ES5
(function () {
  /** @type {Record<string, {loading: string, old: string, missing: string, broken: string, framed: string}>} */
  var texts = {
    en: {
      loading: "Loading…",
      old: "Ringside cannot run in this browser. It needs Chrome or Edge 109, Firefox 115 or Safari 16.4, or newer, with WebAssembly turned on.",
      missing:
        "Ringside could not load: one of its files did not arrive. Reload the page. If the site has just been updated, try again in a few minutes.",
      broken: "Ringside could not run. Reload the page; it needs a current browser with WebAssembly.",
      framed: "This page does not run in a frame. To embed Ringside, use the code that Share offers.",
    },
    ro: {
      loading: "Se încarcă…",
      old: "Ringside nu poate rula în acest browser. Are nevoie de cel puțin Chrome sau Edge 109, Firefox 115 ori Safari 16.4, cu WebAssembly activat.",
      missing:
        "Ringside nu s-a putut încărca: unul dintre fișierele sale nu a sosit. Reîncarcă pagina. Dacă site-ul tocmai a fost actualizat, încearcă din nou peste câteva minute.",
      broken: "Ringside nu a putut rula. Reîncarcă pagina; este nevoie de un browser recent, cu WebAssembly.",
      framed:
        "Această pagină nu rulează într-un cadru. Pentru a încorpora Ringside, folosește codul oferit de Distribuie.",
    },
    fi: {
      loading: "Ladataan…",
      old: "Ringside ei toimi tässä selaimessa. Selaimen on oltava vähintään Chrome tai Edge 109, Firefox 115 tai Safari 16.4, ja WebAssemblyn on oltava käytössä.",
      missing:
        "Ringside ei latautunut: yksi sen tiedostoista jäi saapumatta. Lataa sivu uudelleen. Jos sivusto on juuri päivitetty, yritä uudelleen muutaman minuutin kuluttua.",
      broken:
        "Ringside ei käynnistynyt. Lataa sivu uudelleen; se vaatii nykyaikaisen selaimen, jossa on WebAssembly.",
      framed: "Tämä sivu ei toimi kehyksessä. Upota Ringside koodilla, jonka saat Jaa-painikkeesta.",
    },
  };

  var root = document.documentElement;

  /** @param {string} name */
  function setting(name) {
    try {
      return localStorage.getItem("ringside." + name) || "";
    } catch (_blocked) {
      return "";
    }
  }

  function language() {
    var known = [setting("language")]
      .concat(navigator.languages || navigator.language)
      .map(function (tag) {
        return tag.toLowerCase().split("-")[0];
      })
      .filter(function (code) {
        return code in texts;
      });
    return known[0] || "en";
  }

  root.lang = language();
  root.setAttribute("data-theme", /^(light|dark)$/.test(setting("theme")) ? setting("theme") : "system");

  /**
   * @param {"old" | "missing" | "broken" | "framed"} why
   * @param {string} detail
   */
  function showError(why, detail) {
    var status = /** @type {HTMLElement} */ (document.getElementById("status"));
    status.textContent = texts[root.lang][why] + detail;
    status.setAttribute("data-state", "error");
    return status;
  }

  /**
   * Without its styles or its words, the rest of the page would only hide the message.
   * @param {"old" | "missing" | "framed"} why
   */
  function showOnlyError(why) {
    var status = showError(why, "");
    status.style.margin = "1em";
    document.body.textContent = "";
    document.body.appendChild(status);
  }

  /** Asks for the newest features that the page cannot do without, and not for a version. */
  function isRecent() {
    try {
      new DecompressionStream("deflate-raw");
      return (
        typeof WebAssembly === "object" &&
        CSS.supports("container-type", "inline-size") &&
        CSS.supports("height", "1svh")
      );
    } catch (_lacking) {
      return false;
    }
  }

  var started = false;
  // A plain host sends no header that forbids framing.
  var isFramed = window.top !== window && !root.hasAttribute("data-embedded");

  /** @param {() => Promise<void>} start */
  function guard(start) {
    var isStyled = getComputedStyle(root).getPropertyValue("--row") !== "";
    started = isRecent() && isStyled && !isFramed;
    if (!started) return;
    /** @type {Element} */ (document.querySelector("#status p")).textContent = texts[root.lang].loading;
    start().catch(function (error) {
      showError("broken", " (" + (error instanceof Error ? error.message : error) + ")");
    });
  }

  /** @type {{guardRingside?: typeof guard}} */ (window).guardRingside = guard;
  // By then loader.js has run, if it ever will.
  document.addEventListener("DOMContentLoaded", function () {
    if (isFramed) showOnlyError("framed");
    else if (!started) showOnlyError(isRecent() ? "missing" : "old");
  });
})();
