/** The web page in Chromium and Firefox, directly and behind a proxy. Start at {@code InEachBrowser}. */
package dev.ninefold.system.web;
