create function api_service.menu_shapes()
returns jsonb
language sql immutable
return $${
"Choices": ["A restaurant, and the options that its products refer to.", {
    "restaurant": "Restaurant", "option_sets": "OptionSet[]", "options": "Option[]"
}],
"Menu": ["One restaurant's whole menu.", {
    "...": "Choices",
    "revision": ["integer", 2, "It grows whenever the content changes, and needs 64 bits."],
    "categories": ["Category[]", null, "In the order to draw them."],
    "products": "Product[]",
    "sets?": "SetCard[]"
}],
"ProductReply": ["One product, with its options.", {"...": "Choices", "product": "Product"}],
"MenuSnapshot": ["A restaurant's stored menu.", {
    "restaurant": ["string", "tsentr"],
    "revision": ["integer", 2],
    "etag": ["string", "\"5d41402abc4b2a76\""],
    "built_at": "date-time",
    "payload": "Menu"
}],
"SeoFields": ["What an editor wrote for search engines.", {
    "title": "string | null", "description": "string | null", "h1": "string | null"
}],
"Category": ["There are two levels. A parent's children follow it.", {
    "id": "integer",
    "slug": ["string", "pitstsa"],
    "name": ["string", "Пицца"],
    "parent_id": "integer | null",
    "available": ["boolean", true, "False outside its hours or its parent's."],
    "show_in_menu": ["boolean", true, "False to keep it out of the navigation."],
    "hours": ["Hours | null", null, "Null for always."],
    "short_description": "string | null",
    "description": "string | null",
    "seo": "SeoFields | null",
    "image": "Image | null",
    "icon": "Image | null",
    "grid": "GridItem[]"
}],
"GridItem": ["A tile of a category.", {
    "type": ["'product' | 'card' | 'banner' | 'video'", "product"],
    "product_id?": ["integer", 1, "Only for a product."],
    "size?": ["'2x1' | '1x2' | '2x2' | 'full'", null, "Absent for 1x1."],
    "title?": "string",
    "text?": "string",
    "link?": ["string", null, "A full address, or a path on your site."],
    "image?": "Image",
    "video?": "Video"
}],
"Video": ["A tile's video.", {
    "src": ["string", "/media/69212140535ca6d502438975.mp4"],
    "mime": ["string", "video/mp4"],
    "width": ["integer", 1280],
    "height": ["integer", 720]
}],
"ProductImage": ["A picture of a product or a variant.", {
    "...": "Image", "role": ["'MAIN' | 'HOVER' | 'GALLERY'", "MAIN"]
}],
"Tag": ["A word to filter by.", {"slug": ["string", "ostroe"], "name": ["string", "Острое"]}],
"Badge": ["A mark on a product's tile.", {
    "code": ["string", "new"], "name": ["string", "Новинка"],
    "color": "string | null", "image": "Image | null"
}],
"Attribute": ["A fact about a product.", {
    "code": ["string", "dough"], "name": ["string", "Тесто"], "values": ["string[]", ["Тонкое"]]
}],
"Axis": ["What a product's variants differ by.", {
    "code": ["string", "size"],
    "name": ["string", "Размер"],
    "ui_type": ["'SEGMENTED' | 'SELECT' | 'TILES'", "SEGMENTED"]
}],
"Product": ["A dish, with each variant that the restaurant shows.", {
    "id": "integer",
    "slug": ["string", "pepperoni"],
    "name": ["string", "Пепперони"],
    "subtitle": "string | null",
    "description": ["string | null", "Моцарелла, пепперони, томатный соус", "The curated one, or iiko's."],
    "composition": [
        "string | null", "Моцарелла, пепперони, томатный соус",
        "The curated one, or iiko's description without the nutrition figures at its end."
    ],
    "intro": ["string | null", null, "The description to print, unless it only repeats the composition."],
    "is_sold_alone": ["boolean", true, "False if an order must also hold a product that is."],
    "is_adults_only": "boolean",
    "is_alcohol": ["boolean", null, "It is shown, but never available."],
    "max_per_order": ["integer | null", null, "The curated limit. For a stepper, use the variant's."],
    "seo": "SeoFields | null",
    "hours": ["Hours | null", null, "Null for always."],
    "tags": "Tag[]",
    "badges": "Badge[]",
    "attributes": "Attribute[]",
    "images": ["ProductImage[]", null, "The main one first."],
    "primary_category_id": ["integer | null", 1, "A category that holds it. A secret one may have none."],
    "axis": "Axis | null",
    "default_variant_id": ["integer", null, "The one to preselect."],
    "variants": "Variant[]"
}],
"Variant": ["What is priced and ordered. It has texts only where they differ from its product's.", {
    "id": "integer",
    "name": ["string | null", "25 см"],
    "short_name?": "string",
    "code?": "string",
    "axis_value": ["string | null", null, "Its code on the product's axis."],
    "is_default": ["boolean", true, "The curated default, available or not."],
    "price": ["Money", 43000, "iiko's price. For a weighed dish, that of a kilogram or litre."],
    "from_price": [
        "Money", 43000,
        "With the cheapest way to fill the required groups, which share what is left of a common option."
    ],
    "lowered?": "Lowered",
    "available": ["boolean", true],
    "max_quantity": ["number | null", null, "What the stop list has left, or null for no limit."],
    "max_per_order?": [
        "integer", null,
        "The most units of its product in an order that has it: the product's limit, or 5 if from_price is 0."
    ],
    "sold_by?": "SoldBy",
    "price_per_100?": ["Money", null, "Only with sold_by."],
    "half_key?": ["string", null, "Variants with the same key can be halves of one dish."],
    "hours?": [
        "Hours", null,
        "When it sells, if iiko has a schedule for it. Show them in place of the product's. Empty means never."
    ],
    "description?": "string | null",
    "composition?": "string | null",
    "intro?": "string | null",
    "weight": ["Weight | null", {"value": 380, "unit": "GRAM"}],
    "nutrition": "Nutrition | null",
    "allergens": ["string[]", ["Глютен"], "An empty list may mean that nobody entered them."],
    "images": ["ProductImage[]", []],
    "option_set_id": ["integer | null", 1, "It holds only within one reply."]
}],
"SoldBy": ["The quantities in which a weighed dish is sold.", {
    "unit": "Unit", "min": ["number", 0.3], "step": ["number", 0.1]
}],
"Weight": ["A portion's size.", {
    "value": ["number", 380], "unit": ["string", "GRAM", "iiko's word, such as GRAM or MILLILITER."]
}],
"Nutrition": ["For 100 g, as far as iiko has it.", {
    "energy?": ["number", 172.8], "proteins?": "number", "fats?": "number", "carbs?": "number",
    "saturated_fats?": "number", "salt?": "number", "sugar?": "number"
}],
"OptionSet": ["The groups of options that some variants share.", {"id": "integer", "groups": "Group[]"}],
"Group": ["Options to choose among.", {
    "id": ["string", "7fe9f681-8838-5a2e-a6e4-964c0f662166", "iiko's group id, or ungrouped."],
    "name": ["string | null", "Тесто"],
    "hint": "string | null",
    "ui_type": ["'AUTO' | 'RADIO' | 'CHECKBOX' | 'COUNTER'", "AUTO"],
    "is_collapsed": "boolean",
    "is_splittable?": ["true", null, "It is chosen for each of two halves."],
    "min": ["integer", 1, "Above 0, the group is required."],
    "max": "integer",
    "free": ["integer", 0, "How many units cost nothing."],
    "options": "Offer[]"
}],
"Offer": ["An option's price and limits in one group.", {
    "option_id": "integer",
    "price": ["Money", 0],
    "min": ["integer", 0],
    "max": "integer",
    "default": ["integer", 1, "The units to preselect. A quote adds none by itself."],
    "free": ["integer", 0],
    "available": ["boolean", true],
    "is_per_line?": ["true", null, "On a weighed dish, it is charged once whatever the weight."]
}],
"Option": ["What an option is called, and how it looks.", {
    "id": "integer",
    "kind": ["'INGREDIENT' | 'SAUCE' | 'TOPPING' | 'OTHER'", "OTHER"],
    "name": ["string", "Тесто классическое"],
    "description": "string | null",
    "image": "Image | null",
    "is_adults_only?": "true",
    "is_alcohol?": "true",
    "color?": ["string", null, "Such as #c33."]
}],
"SearchResult": ["A product that answers a query.", {
    "id": "integer",
    "slug": ["string", "pepperoni"],
    "name": ["string", "Пепперони"],
    "available": ["boolean", true],
    "from_price": ["Money", 43000],
    "sold_by?": "SoldBy"
}],
"Launch": ["The launch that a preview link opens.", {
    "name": ["string", "Весеннее меню"],
    "starts_at": ["string | null", "2030-03-01T09:00:00"],
    "ends_at": "string | null"
}]
}$$::jsonb;

comment on function api_service.menu_shapes is
'The menu and a product, as db/functions/storefront/render writes them.';
