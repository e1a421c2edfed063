/** The web page in a browser, directly and behind a proxy. Start at {@code WebPageIT}. */
package dev.ninefold.system.web;
