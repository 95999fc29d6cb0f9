# SPDX-License-Identifier: GPL-2.0
"""Sphinx's settings. scripts/docs gathers the pages."""
import re

from docutils import nodes
from sphinx import addnodes

project = "krts"
extensions = ["myst_parser"]
exclude_patterns = [".*"]
highlight_language = "none"
pygments_style = "xcode"
myst_heading_anchors = 4
# Or 'Image would get an opening quotation mark.
smartquotes = False

# Sphinx's parser of C must be told that these are not types.
c_id_attributes = ["__always_inline", "__cold", "__must_check", "__percpu", "__rcu", "__user",
                   "__iomem", "notrace"]

html_static_path = ["custom.css"]
html_copy_source = False
html_show_copyright = False
html_theme_options = {"page_width": "1200px", "sidebar_width": "300px"}

NAME = re.compile(r"\b((?:krts|KRTS)_\w+)")


def link(name):
    """A link to the reference, which stays plain text if the name is not there."""
    return addnodes.pending_xref("", nodes.Text(name), refdomain="c", reftype="identifier",
                                 reftarget=name)


def link_names(app, doctree):
    """Links each of krts's C names in running text, as the kernel's own site does."""
    for paragraph in list(doctree.findall(nodes.paragraph)):
        for text in list(paragraph.findall(nodes.Text)):
            parts = NAME.split(text)
            around = (text.parent, text.parent.parent)
            if len(parts) > 1 and not any(isinstance(node, (nodes.reference, addnodes.pending_xref))
                                          for node in around):
                text.parent.replace(text, [link(part) if i % 2 else nodes.Text(part)
                                           for i, part in enumerate(parts)])


def setup(app):
    app.connect("doctree-read", link_names)
