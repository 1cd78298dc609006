import { withCommonTexts } from "@/i18n/texts";

export const useTexts = withCommonTexts({
  menuOf: ["Menu: {name}", "Меню: {name}"],
  emptyMenu: ["The menu is still being prepared.", "Меню ещё готовится."],
  categories: ["Categories", "Разделы меню"],
  search: ["Search the menu", "Поиск по меню"],
  found: ["Found: {count}", "Найдено: {count}"],
  nothingFound: ["Nothing matches “{query}”", "По запросу «{query}» ничего нет"],
  nothingFoundHint: ["Try a dish or an ingredient.", "Попробуйте название блюда или ингредиент."],
  from: ["from {price}", "от {price}"],
});
