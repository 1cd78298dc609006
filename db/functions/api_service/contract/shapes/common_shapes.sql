create function api_service.common_shapes()
returns jsonb
language sql immutable
return $${
"Money": ["A sum in minor units, such as kopecks.", "integer"],
"Service": ["How an order reaches its guest.", ["PICKUP", "COURIER"]],
"Unit": ["What a weighed dish is counted in.", ["KILOGRAM", "LITER"]],
"Period": ["Weekly hours, by the restaurant's clock.", {
    "days": ["integer[]", [1, 2, 3, 4, 5], "Monday is 1."],
    "from": ["string", "07:00"],
    "to": ["string", "11:00", "An end at or before the start is on the next day."]
}],
"Hours": ["When something is on sale, or open.", "Period[]"],
"Rendition": ["A picture at one size.", {
    "src": ["string", "/media/104077e43c1722c47dae9828", "Add .avif, .webp or .jpg."],
    "width": ["integer", 320],
    "height": ["integer", 320]
}],
"Image": ["A picture, in each size that exists.", {
    "alt": ["string", "Пепперони", "That of this use, else of the file, else a product's or badge's name."],
    "color": ["string | null", "#b4623a", "Its average, for a placeholder. Null if it has transparency."],
    "presets": ["Rendition{}", null, "By a preset's name, such as card or card@2x."]
}],
"Address": ["It may hold both of iiko's formats. order_terms says which parts a restaurant needs.", {
    "line1?": ["string | null", null, "All of it on one line."],
    "city?": ["string | null", "Москва"],
    "street?": ["string | null", "Покровка"],
    "house?": ["string | null", "17"],
    "building?": "string | null",
    "flat?": "string | null",
    "entrance?": "string | null",
    "floor?": "string | null",
    "doorphone?": "string | null",
    "latitude?": "number | null",
    "longitude?": "number | null"
}]
}$$::jsonb;

comment on function api_service.common_shapes is
'What several topics share. api_service.shapes explains the notation.';
