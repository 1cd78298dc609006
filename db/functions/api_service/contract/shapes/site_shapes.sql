create function api_service.site_shapes()
returns jsonb
language sql immutable
return $${
"DocumentKind": ["A legal document.", ["OFFER", "PRIVACY_POLICY", "CONSENT", "ADVERTISING_CONSENT"]],
"LegalDocument": ["A published version of a legal document.", {
    "kind": "DocumentKind",
    "version": "integer",
    "published_at": "date-time",
    "is_current": ["boolean", true],
    "text": ["string", "Публичная оферта…"]
}],
"PageLink": ["A plain page's name.", {"slug": ["string", "delivery"], "name": ["string", "Доставка"]}],
"PlainPage": ["A page of text.", {"...": "PageLink", "text": ["string", "Привозим за час."]}],
"SiteColors": ["on_accent can be read on accent, and accent_deep on the rest.", {
    "paper": ["string", "#fcf9f4"],
    "accent": ["string", "#c5361a"],
    "accent_tint": ["string", "#faefed"],
    "accent_deep": ["string", "#a72e16"],
    "on_accent": ["string", "#ffffff"]
}],
"Site": ["The chain's name, looks and contacts.", {
    "name": ["string", "Vitrina"],
    "url": ["string", "https://example.com"],
    "language": ["'ru' | 'en'", "ru"],
    "slogan": "string | null",
    "description": "string | null",
    "phone": "string | null",
    "email": "string | null",
    "logo": "Image | null",
    "colors": "SiteColors",
    "pages": "PageLink[]"
}],
"Breadcrumb": ["A step on the way to a page.", {
    "name": ["string", "Vitrina"], "path": ["string", "/"], "url": ["string", "https://example.com/"]
}],
"SocialPicture": ["A JPEG for Open Graph.", {
    "url": ["string", "https://example.com/media/104077e43c1722c47dae9828.jpg"],
    "width": ["integer", 1200],
    "height": ["integer", 1200],
    "alt": ["string", "Пепперони"]
}],
"PageSeo": ["What a page's head holds.", {
    "kind": ["'HOME' | 'MENU' | 'CATEGORY' | 'PRODUCT' | 'TEXT' | 'PRIVATE'", "PRODUCT"],
    "path": ["string", "/tsentr/product/pepperoni", "With today's slugs. Redirect if yours differs."],
    "restaurant": ["string | null", "tsentr", "Whose prices the page shows."],
    "is_indexed": ["boolean", true, "False if the page should be noindex."],
    "title": ["string", "Пепперони · Vitrina"],
    "h1": ["string", "Пепперони"],
    "description": ["string | null", "Моцарелла, пепперони, томатный соус"],
    "canonical": ["string | null", "https://example.com/product/pepperoni"],
    "breadcrumbs": "Breadcrumb[]",
    "image": "SocialPicture | null",
    "json_ld": ["object | null", {"@context": "https://schema.org"}, "In a script, escape each < in it."]
}]
}$$::jsonb;

comment on function api_service.site_shapes is
'The chain''s site, its pages, and what search engines are told of them.';
